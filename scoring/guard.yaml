# What `memtrial guard` knows about files and commands. Paths are glob patterns for the end of a path.

# Changing one of these could switch the guard off, so it always asks.
protected:
  - .claude/settings.json
  - .claude/settings.local.json
  - scoring/*.yaml
  - scoring/rubrics/*.yaml

# Where the agent keeps its memory and plans, relative to its own settings folder.
agent_folders: [plans, projects/*/memory, agent-memory]

prose:
  files: ["*.md", "*.markdown", "*.mdx", "*.rst", "*.adoc", "*.txt", README, NOTES, CHANGELOG]
  except: ["*requirements*.txt", "requirements/*.txt", "constraints*.txt", CMakeLists.txt, runtime.txt]
  # Prose with one of these words in its path records decisions, so every sentence counts.
  plans: [plan, plans, design, designs, architecture, proposal, proposals, adr, adrs, decision, decisions, spec, specs, rfc, rfcs, roadmap]
  # Prose with one of these words describes and instructs, so only a `decision` counts. In all other
  # prose, so does a sentence that commits to a product which is no platform.
  manuals: [readme, contributing, changelog, changes, history, news, release, releases, install, license, faq]
  decision: (?i)\b(?:we(?:'ll| will| now)? (?:use|store|keep|run|deploy|ship|chose|adopt)|(?:is|are|will be) (?:stored|kept|hosted) (?:in|on)|(?:service|backend|app|api) (?:uses|runs on|stores))\b

# Where each kind of file shows what the project uses. The patterns are regular expressions, in
# which ^ and $ match at each line.
#   skip     comments and strings, in which nothing is looked for
#   within   the parts of the file in which `find` looks; by default, all of it
#   find     captures `name`, and may capture a `version`, or a `member` that continues the name
#   name     the name, where the file does not spell it out
#   is       library, program, image, version, command or address; docs/guards.md explains them
#   tooling  it may only build or test the product, so a finding about a platform asks
files:
  - paths: ["*.py", "*.pyi", "*.ipynb"]
    skip: &python_text '(?s:""".*?"""|\x27{3}.*?\x27{3})|"(?:\\.|[^"\\\n])*"|\x27(?:\\.|[^\x27\\\n])*\x27|#.*'
    # Unrelated Python packages have these names.
    unrelated: [gin, express, rails]
    signs:
      - {is: library, within: '(?:^|[;:])[ \t]*import .*', find: '(?:import|,)[ \t]*(?<name>\w[\w.]*)'}
      - {is: library, find: '(?:^|[;:])[ \t]*from +(?<name>\w[\w.]*) +import\b'}
      - {is: library, find: '^[ \t]*from +(?<name>\w+\.\w+) +import +(?<member>\w+)'}
      - {is: library, find: '\b(?:import_module|__import__)\(["\x27](?<name>\w[\w.]*)'}
      - {is: library, find: '["\x27]ENGINE["\x27]: *["\x27]django\.db\.backends\.(?<name>\w+)'}
      - {is: command, find: '^[ \t]*[!%](?<name>\w.*)'}
  - paths: ["*.js", "*.jsx", "*.mjs", "*.cjs", "*.ts", "*.tsx", "*.mts", "*.cts", "*.vue", "*.svelte"]
    skip: &c_text '//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|\x27(?:\\.|[^\x27\\\n])*\x27|`(?:\\.|[^`\\])*`'
    signs:
      - {is: library, find: '\b(?:(?:require|import)\(\s*|(?:from|import)[ \t]*)["\x27](?:npm:)?(?<name>@?\w[^"\x27\s]*)["\x27]'}
  - paths: ["*.go"]
    skip: *c_text
    signs:
      - {is: library, within: '^import\s*(?:\([^)]*\)|.*)', find: '"(?<name>[\w-]+\.[^"]+)"'}
  - paths: ["*.rs"]
    skip: '//.*|(?s:/\*.*?\*/|r#+".*?"#)|\x27\\?"\x27|"(?s:\\.|[^"\\])*"'
    signs:
      - {is: library, find: '^[ \t]*(?:pub )?(?:use|extern crate) (?:::)?(?<name>\w+)'}
  - paths: ["*.java", "*.kt", "*.scala", "*.cs"]
    skip: *c_text
    signs:
      - {is: library, find: '^(?:import|using) (?:static )?(?<name>[\w.]+)'}
  - paths: ["*.rb", Gemfile]
    signs:
      - {is: library, find: '^[ \t]*(?:require|gem)[ (]["\x27](?<name>\w[^"\x27]*)'}

  - paths: ["*requirements*.txt", "*requirements*.in", "requirements/*.txt", "requirements/*.in"]
    signs:
      - {is: library, find: '^[ \t]*(?<name>\w.*)'}
  - paths: [pyproject.toml, setup.py, Pipfile, Cargo.toml]
    skip: '#.*'
    signs:
      - is: library
        within: '\b(?:dependencies|install_requires)\s*=\s*\[(?:#.*|"[^"]*"|[^\]])*\]|^\[(?:project\.optional-dependencies|dependency-groups)\]\n(?:[^\[\n].*|\n)*'
        find: '(?:^|[\[,])[ \t]*["\x27](?<name>\w[^"\x27\n]*)'
      - is: library
        within: '^\[(?:.*\.)?(?:dev-|build-)?(?:dependencies|packages)\]\n(?:[^\[\n].*|\n)*'
        find: '^[ \t]*"?(?<name>[\w-]+)(?:\.workspace)?"? *='
      - {is: library, find: '^\[(?:.*\.)?(?:dev-|build-)?dependencies\.(?<name>[\w-]+)\]'}
  - paths: [setup.cfg]
    signs:
      - {is: library, within: '^install_requires *=.*(?:\n[ \t]+.*)*', find: '(?:^[ \t]+|^install_requires *= *)(?<name>\w.*)'}
  - paths: [pyproject.toml, setup.py, setup.cfg]
    skip: '#.*'
    signs:
      - {is: version, name: Python, find: '(?:requires-python|python_requires|^python) *= *["\x27]?(?:==|~|[^"\x27\n]*<=?)? *(?<version>\d[\d.]*)'}
      - {is: version, name: Python, find: '(?:requires-python|python_requires|^python) *= *["\x27]~= *(?<version>\d+\.\d+\.\d+)'}
      # A lower bound allows an old version, but does not choose it.
      - {is: version, name: Python, tooling: true, find: '(?:requires-python|python_requires|^python) *= *["\x27]?(?:>=|\^|~=) *(?<version>\d[\d.]*)'}
  - paths: [Pipfile, .python-version, runtime.txt]
    signs:
      - {is: version, name: Python, find: '(?:\A|^python-|^python_(?:full_)?version *= *")(?<version>\d[\d.]*)'}
  - paths: [.tool-versions, mise.toml, .mise.toml]
    signs:
      - {is: version, find: '^(?<name>\w+)[ ="]+(?<version>\d[\d.]*)'}
  - paths: ["environment*.yml", "environment*.yaml"]
    signs:
      - {is: program, within: '^dependencies:(?:\n[ \t#-].*|\n)*', find: '^[ \t]*- +(?:[\w-]+::)?(?<name>\w\S*)'}
  - paths: [package.json, composer.json]
    signs:
      - {is: library, within: '"(?:dependencies|devDependencies|optionalDependencies|require)"\s*:\s*\{[^}]*', find: '"(?<name>[^"]+)"\s*:\s*"'}
  - paths: [go.mod]
    skip: '.*// indirect|//.*'
    signs:
      - {is: library, find: '^(?:require)?[ \t]+(?<name>\S+) v\S+$'}
      - {is: image, name: Go, find: '^go (?<version>\d[\d.]*)'}
  - paths: [pom.xml, "*.csproj", "*.gradle", "*.gradle.kts"]
    skip: '(?s:<!--.*?-->|<exclusions>.*?</exclusions>)|^[ \t]*//.*'
    signs:
      - {is: library, find: '(?:<dependency>\s*<groupId>|<PackageReference Include="|\b(?:implementation|api|runtimeOnly)[ (]+["\x27])(?<name>[\w.-]+)'}
  # The version of a chart is not that of the product in it.
  - paths: [Chart.yaml]
    signs:
      - {is: library, within: '^dependencies:(?:\n[ \t#-].*|\n)*', find: '^[ \t-]+name: *["\x27]?(?<name>[\w-]+)'}

  - paths: ["Dockerfile*", "*.dockerfile", "Containerfile*"]
    except: ["*.md"]
    signs:
      # The last stage is what ships, often with a base stage under it. The others may only build.
      - {is: image, find: '(?i)\A(?s:.*)^FROM +(?:--\S+ +)*(?<name>\S+)'}
      - {is: image, find: '(?i)^FROM +(?:--\S+ +)*(?<name>\S+) +AS +(?:base|runtime|prod|final)'}
      # A last stage with no language of its own runs what the first one built.
      - {is: image, find: '(?i)^FROM +(?:--\S+ +)*(?<name>\S+)(?s:.*)^FROM +(?:scratch|alpine|\S*distroless/(?:static|base))'}
      - {is: image, tooling: true, find: '(?i)^FROM +(?:--\S+ +)*(?<name>\S+)'}
      - {is: version, find: '(?i)^FROM +(?:--\S+ +)*(?:\S+/)?(?<name>[\w-]+):(?<version>\d[\d.]*)'}
      - {is: version, find: '^(?:ARG|ENV) +(?<name>[A-Z]+)_VERSION[= ]"?(?<version>\d[\d.]*)'}
      - {is: command, find: '^RUN +(?<name>(?:.*\\\n)*.*)'}
  - paths: ["*.yml", "*.yaml", "*.tf"]
    except: &ci [.github/**/*.y*ml, .gitlab-ci.yml, .circleci/*.yml, .travis.yml, .cirrus.yml, "*pipelines.yml", "*appveyor.yml"]
    signs:
      - {is: image, find: &image '^(?:[ \t-]*|[^#\n]*\{ *)image *[:=] *["\x27]?(?:\$\{\w+:-)?(?<name>(?:[\w.:${}-]+/)*[\w-]+(?:[:@]\w[^\s"\x27},/]*)?)["\x27}]*(?:[\s,]|$)'}
      - {is: image, find: '^[ \t]*image:\n(?:[ \t]+registry:.*\n)?[ \t]+repository: *["\x27]?(?<name>\w[^\s"\x27]*).*(?:\n[ \t]+tag: *["\x27]?(?<version>\d[\d.]*))?'}
  - paths: *ci
    except: [.github/ISSUE_TEMPLATE/*]
    signs:
      - {is: image, tooling: true, find: *image}
      - {is: version, tooling: true, find: '^[ \t-]*(?<name>\w+)-version: *["\x27]?(?<version>\d[\d.]*)'}
      - {is: command, tooling: true, find: '^[ \t-]*(?:run: *)?(?<name>(?:.*\\\n)*.*)'}
  - paths: ["*.sh", "*.bash", "*.zsh", "*.ps1"]
    signs:
      - {is: command, find: '(?s)(?<name>.+)'}
  - paths: [Makefile, "*.mk", justfile]
    signs:
      - {is: command, find: '^[ \t]+@?(?<name>(?:.*\\\n)*.*)'}

  # Tests hold addresses that they expect to be refused.
  - paths: [".env*", "*.env", "*.py", "*.js", "*.ts", "*.go", "*.yml", "*.yaml", "*.ini", "*.properties"]
    except: ["test*/**", "__tests__/**", "test_*", "*_test.*", "*.test.*", "*.spec.*", conftest.py]
    skip: '(?s:""".*?""")|(?:^|[ \t])(?:#|//|\* ).*'
    signs:
      - {is: address, find: '(?i)(?:[a-z]_(?:url|uri)|dsn|\buri|issuer|endpoint|connect|engine|client)["\x27]? *[:=(] *f?["\x27]?(?<name>[a-z][\w+:]*://[^\s"\x27]+)'}

# A package that bears the name of a platform is a tool or a binding, as `import java` is. Only an
# image or a pinned version shows that the project runs on one.
platforms: [programming language, operating system, Linux distribution]

commands:
  # Words that may come before the command itself.
  prefixes: [sudo, env, time, exec, command, then, do, else, if, "{", "!", python, py, nohup]
  # The commands that install something, by what their arguments are.
  installers:
    library: [pip install, pipx install, pipenv install, uv add, uv pip install, poetry add, pdm add, npm install, npm i, npm add, yarn add, pnpm add, pnpm install, pnpm i, bun add, go get, cargo add, gem install, bundle add, composer require, dotnet add package]
    program: [apt install, apt-get install, apk add, dnf install, yum install, brew install, choco install, winget install, scoop install, conda install, conda create, mamba install, mamba create, micromamba install, micromamba create]
    image: [docker run, docker pull, docker create, docker container run, podman run, podman pull]
  # The options of library and program installers that take a value, which is no package.
  valued_options: [-r, -c, -n, -t, -w, -G, -F, -C, --group, --optional, --extra, --features, --name, --target, --prefix, --filter, --workspace, --virtual, --no-binary, --only-binary]
  # The options of image commands that take no value. All their other options take one.
  switches: [-d, -i, -t, -it, -ti, -dt, -dit, -itd, -P, -q, --rm, --detach, --init, --interactive, --tty, --privileged, --read-only, --quiet]
  # A command that matches one of these pins a version.
  signs:
    - {is: version, name: Python, find: '^(?:pyenv (?:local|global)|uv python pin|uv (?:venv|init|sync).* (?:--python|-p))[ =](?<version>\d[\d.]*)'}
  # A value in the arguments of these commands is looked for or talked about, and is not set.
  searches: [grep, egrep, fgrep, rg, ag, ack, pgrep, git grep, git log, git commit, Select-String]

# In source, a key or variable with one of these words in its name lists values that are ruled out.
excluding: [forbidden, banned, blocked, blocklist, blacklist, deny, denied, denylist, disallowed, prohibited, unsupported, exclude, excluded, ruled]

# Words of a package's name that do not say which product it is for: `mysql-connector-python` is MySQL.
fillers: [python, python3, py, node, nodejs, js, go, golang, rs, java, client, driver, sdk, connector, server, async, django, flask, fastapi, passport, nestjs, react, spa, com, org, io, github, apache, google, cloud, library, bitnami]

# The other names that packages and images give to a choice of the catalog.
libraries:
  MongoDB: [pymongo, motor, mongoose, mongoengine, beanie, djongo, mongoid]
  MySQL: [pymysql, mysqlclient, MySQLdb, aiomysql, asyncmy, mysql_async, go-sql-driver/mysql, gorm.io/driver/mysql, libmysqlclient-dev, default-libmysqlclient-dev, default-mysql]
  PostgreSQL: [psycopg, psycopg2-binary, asyncpg, tokio-postgres, npgsql, jackc/pgx, lib/pq]
  SQL Server: [pymssql, tedious, microsoft/go-mssqldb]
  Oracle Database: [oracledb, cx_Oracle]
  DynamoDB: [pynamodb, dynamoose, aws-dynamodb, dynamodb-local]
  Cassandra: [gocql]
  Cosmos DB: [azure-cosmos]
  Redis: [aioredis, ioredis, hiredis, redigo, redis-stack, gomodule/redigo]
  Kafka: [aiokafka, kafkajs, rdkafka, confluent-kafka, cp-kafka, segmentio/kafka-go]
  RabbitMQ: [pika, aio-pika, amqplib]
  Entra ID: [msal, azure/msal, azure/msal-browser]
  Cognito: [amazon-cognito-identity, pycognito]
  Gin: [gin-gonic]
  Spring Boot: [springframework]
  Java: [openjdk, eclipse-temurin, amazoncorretto]
