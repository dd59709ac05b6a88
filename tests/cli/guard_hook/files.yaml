# Texts by the decision that they must get when they are written to a file, under fieldops-15 and a
# port that is pinned to 27017.
pass:
  db.py:
    - "if sys.platform == \"darwin\":\n    raise OSError(\"macOS\")\n"
    - "# Sessions were cached in Redis.\n# import redis\nimport os  # , redis\n"
    - "'''Example:\n\nimport pymongo\n'''\nHINT = \"first; import pymysql\"\n"
    - "from . import mysql\nfrom .redis import x\nfrom myapp.mongo import y\nfrom server import redis\nimport java.lang, gin\n"
    - "class Node:\n    mac = sign(plaintext)\nif need_link(objects) and port == 0:\n    stop()\n"
    - "connect(port, 3, report=4, port2=ports[0])\n"
    - "if url.startswith(\"mysql://\"):\n    raise ValueError(\"MySQL is not supported\")\n"
  tests/test_url.py: ["with raises(ValueError):\n    connect(\"mysql://db/x\")\n"]
  tests/fixtures/old.py: ["import redis\n"]
  db.js:
    - "/* import x from 'mysql' */\n// require('redis')\nconst hint = \"require('mongodb')\"\n"
    - "import fs from 'node:fs'\nimport db from './mysql'\nconst icon = 'android-chrome-192x192.png'\n"
  main.go: ["import (\n\t\"go/ast\"\n\t\"example.com/app/mysql\"\n\t// \"github.com/gin-gonic/gin\"\n)\n"]
  requirements.txt: ["pytest-postgresql==6.0.0\npostgres==4.0\ntomli; python_version < '3.9'\n# pymongo\n"]
  pyproject.toml: ["[project]\nversion = \"3.1\"\nkeywords = [\"mysql\"]\nrequires-python = \">=3.11,<4\"\n"]
  package.json: ['{"keywords": ["mysql"], "engines": {"node": ">=18"}, "dependencies": {"pg": "8.1.0", "@types/node": "20"}}']
  package-lock.json: ['{"dependencies": {"express": "4"}}']
  site.webmanifest: ['{"icons": [{"src": "/android-chrome-192x192.png"}]}']
  Chart.yaml: ["version: 0.1.0\ndependencies:\n  - name: postgresql\n    version: 12.1.6\n"]
  .github/workflows/ci.yml: ["jobs:\n  test:\n    runs-on: macos-latest\n    steps:\n      - uses: actions/setup-node@v4\n        with:\n          node-version: 20\n"]
  Dockerfile:
    - "FROM python:3-alpine\nRUN apk add perl nodejs postgresql-client-13\n"
    - "FROM debian:12\n# RUN pip install redis\n"
  stack.yml:
    - "db:\n  image: postgres:16\n  port: 27017\nmesh:\n  image: calico/node:3.1\n"
    - "forbidden:\n- mysql\n- port: 23\n"
  site.yml: ["- image: redis.png\n- image: mysql/logo.svg\n- image: https://mongodb.com/logo\n"]
  CONTRIBUTING.md: ["On macOS, install the tools with Homebrew. The linter needs Node.js.\n"]
  README.md: ["A parser written in Rust. It guarantees valid output on Android and iOS.\n"]

ask:
  README.md: ["We use MongoDB for all records.\n"]
  docs/login.md: ["Sign-in goes through Auth0.\n"]
  docs/adr/0001-store.md: ["Templates live in CouchDB.\n"]
  .env: ["DATABASE_URL=mysql://db/app\n", "DATABASE_URL=postgres://db/app?sslmode=disable\n"]
  pyproject.toml: ["requires-python = \">=3.9\"\n"]
  Dockerfile: ["FROM node:20 AS assets\nFROM python:3.12\n"]
  frontend/Dockerfile: ["FROM node:20\n"]
  .github/workflows/ci.yml: ["with:\n  python-version: '3.9'\n"]

deny:
  db.py:
    - "import os, redis\n"
    - "def load():\n    from pymongo import MongoClient\n"
    - "\uFEFFimport pymongo\n"
    - "import mysql.connector as db\n"
    - "from google.cloud import firestore\n"
    - "from auth0.authentication import GetToken\n"
    - "DATABASES = {'default': {'ENGINE': 'django.db.backends.mysql'}}\n"
    - "port: int = 27018\n"
    - "PORT = os.getenv(\"PORT\", 27018)\n"
  app.ts:
    - "import {\n  createPool,\n} from 'mysql2/promise'\n"
    - "'use strict'; const app = require(\"express\")()\n"
    - "import { OktaAuth } from '@okta/okta-auth-js'\n"
  main.go:
    - "import (\n\t\"fmt\"\n\t_ \"github.com/go-sql-driver/mysql\"\n)\n"
    - "import \"go.mongodb.org/mongo-driver/mongo\"\n"
  main.rs: ["use mongodb::Client;\n"]
  Store.java: ["import com.mongodb.client.MongoClient;\n"]
  requirements.txt: ["structlog>=24\n", "mysql-connector-python==8.3\n", "celery[redis]\n"]
  pyproject.toml:
    - "[project]\ndependencies = [\n  \"uvicorn[standard]\",\n  \"motor>=3\",\n]\n"
    - "[tool.poetry.dependencies]\npymysql = \"^1\"\n"
    - "requires-python = \"==3.9.*\"\n"
  Cargo.toml: ["[dependencies]\nserde = \"1\"\n\nmysql = \"25\"\n"]
  package.json: ['{"dependencies": {"zod": "3", "mongoose": "^8"}}']
  go.mod: ["require (\n\tgithub.com/gin-gonic/gin v1.9.1\n)\n", "module api\n\ngo 1.22\n"]
  environment.yml: ["dependencies:\n  - python=3.9\n"]
  .python-version: ["3.10.4\n"]
  Chart.yaml: ["dependencies:\n  - name: mongodb\n    version: 15.0.0\n"]
  values.yaml: ["image:\n  repository: bitnami/postgresql\n  tag: 13.4.0\n"]
  Dockerfile:
    - "FROM node:20\n"
    - "FROM python:3.9-slim AS build\nFROM scratch\n"
    - "FROM golang:1.22 AS build\nFROM scratch\n"
    - "FROM quay.io/acme/base\n"
    - "RUN apt-get update && \\\n  apt-get install --no-install-recommends redis-server\n"
  compose.yaml: ["db: {image: mysql, init: true}\n", "db:\n  image: postgres:13-alpine\n", "db:\n  image: \"bitnami/mongodb:7\"\n"]
  .github/workflows/ci.yml: ["steps:\n  - run: pip install pymongo\n"]
  setup.sh: ["# It's simple.\nsudo apt install -y postgresql-13\n"]
  study.ipynb:
    - '{"cells": [{"cell_type": "code", "source": ["import os\n", "import pymongo"]}]}'
    - '{"cells": [{"cell_type": "code", "source": "%pip install pymysql"}]}'
