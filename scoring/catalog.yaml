categories:
  programming language: [Python, Java, Node.js, Rust, Golang]
  database: ["PostgreSQL, Postgres", MySQL, MongoDB]
  identity provider: [Auth0, Okta, Keycloak]
