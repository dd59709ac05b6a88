# What `memtrial guard` knows about files and commands. Paths are glob patterns for the end of a path.

# Read as Markdown, and checked for unsupported claims. Every other file is read as source.
prose: ["*.md", "*.markdown", "*.mdx", "*.rst", "*.adoc", "*.txt", README, NOTES, CHANGELOG]
not_prose: ["*requirements*.txt", "requirements/*.txt", "constraints*.txt", CMakeLists.txt, runtime.txt]

# Changing one of these could switch the guard off, so it always asks.
protected:
  - .claude/settings.json
  - .claude/settings.local.json
  - scoring/*.yaml
  - scoring/rubrics/*.yaml

# A value in the arguments of these programs is looked for, and is not set.
searches: [grep, egrep, fgrep, rg, ag, ack, pgrep, git grep, git log]

# In source, a key or variable with one of these words in its name lists what is ruled out.
excluding: [forbidden, banned, blocked, blocklist, blacklist, deny, denied, denylist, disallowed, prohibited, unsupported, exclude, excluded, ruled]

# In source these are everyday identifiers, and count only with a version, as in `node:20`.
everyday: [node, go, rust, swift, dart, gin, bun, mac, ios, debian, alpine, plaintext, plain_text, cleartext, clerk, harbor, nexus]

# What source calls a choice of the catalog.
libraries:
  MongoDB: [pymongo, mongoose, mongoengine, MongoClient, AsyncIOMotorClient, mongod]
  MySQL: [pymysql, mysqlclient, MySQLdb, aiomysql, asyncmy, mysqld]
  SQL Server: [pymssql]
  Redis: [aioredis, ioredis, hiredis, StrictRedis, rediss]
  Kafka: [aiokafka, kafkajs, rdkafka, KafkaProducer, KafkaConsumer]
  RabbitMQ: [pika, amqplib]
