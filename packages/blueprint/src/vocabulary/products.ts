/**
 * Rival technologies: choosing one of a line rules out the others. Before the colon are the words for their kind,
 * and `=` joins the names of one product. A name with a capital is also a plain word, and counts only with one.
 */
export const FAMILIES = `
  database: postgresql=postgres, mysql, mariadb, sqlite, mongodb=mongo=mongoose, dynamodb, cassandra, couchdb, firestore, cockroachdb, sql server=mssql, Oracle, neo4j, timescaledb, influxdb, clickhouse, duckdb, rocksdb, leveldb, couchbase, scylladb
  frontend ui framework: react=reactjs=react.js=next.js=nextjs=jsx, vue=vuejs=vue.js=nuxt, svelte=sveltekit, angular=angularjs, solidjs, preact, ember, htmx, alpine.js, blazor, qwik
  api paradigm style protocol: REST=restful, graphql=Apollo, grpc, SOAP, trpc
  server framework: Express=express.js=expressjs, fastify, koa, nestjs, hono, hapi, django, flask, fastapi, Rails, laravel, spring boot, actix, axum, Gin, Phoenix, symfony, quarkus, asp.net, Sinatra
  language: typescript, python, Go=golang, rust, java, kotlin, ruby, php, c#, c++, elixir, scala, Swift, perl, haskell, zig, lua, Dart, clojure, erlang, ocaml, gdscript, objective c
  runtime: node.js=nodejs, deno, Bun
  cloud provider: aws=amazon web services, gcp=google cloud, azure, heroku, vercel, netlify, hetzner, digitalocean, fly.io
  message queue broker: rabbitmq, kafka, sqs, NATS, activemq, pulsar, bullmq, celery, sidekiq, zeromq, mqtt, kinesis
  cache: redis, memcached
  search engine: elasticsearch, opensearch, solr, lucene, tantivy, meilisearch, typesense, algolia
  orm: prisma, typeorm, sequelize, Drizzle, gorm, sqlalchemy, hibernate, activerecord
  css framework: tailwind=tailwindcss, Bootstrap, bulma, styled components, material ui=mui
  state management: redux, mobx, zustand, recoil, jotai, pinia, vuex
  bundler: webpack, vite, Parcel, Rollup
  test runner: jest, vitest, mocha, jasmine
  browser test: playwright, cypress, selenium
  package manager: pnpm, yarn
  orchestration: kubernetes=k8s=Helm, Nomad, docker swarm, docker compose, ecs
  infrastructure: terraform, pulumi, cloudformation
  ci: github actions, jenkins, circleci, gitlab ci
  payment provider: stripe, paypal, braintree, adyen
  identity provider: auth0, okta, keycloak, cognito
  mobile framework: react native, flutter, swiftui, xamarin, Ionic
  compression: gzip, zstd=zstandard, brotli, lz4, bzip2, xz, Snappy
  configuration format: yaml=yml, toml, ini, hcl
  serialization format: protobuf=protocol buffers, avro, thrift, messagepack=msgpack, flatbuffers
  password hash: argon2=argon2id, bcrypt, scrypt, pbkdf2, md5, sha1
  site generator: Hugo, jekyll, Astro, gatsby, eleventy, docusaurus, mkdocs, sphinx
  desktop framework: electron, tauri, qt, gtk
  chart library: chart.js, d3, highcharts, plotly, echarts, recharts
  workflow engine: airflow, dagster, argo workflows, Prefect, Luigi
  data warehouse: Snowflake, bigquery, redshift, databricks
  monitoring: prometheus, datadog, new relic, splunk
  proxy server: nginx, Caddy, haproxy, traefik
  build system: cmake, bazel, meson, gradle, maven
  game engine: Unity, unreal, godot
  chat integration: Slack, microsoft teams, discord, telegram, mattermost
  email provider: sendgrid, mailgun, postmark, amazon ses=SES, sparkpost
  sms provider: twilio, vonage=nexmo, messagebird, plivo
  map provider: google maps, mapbox, maplibre, Leaflet, openlayers
  embedded operating system: zephyr, freertos, arduino, nuttx
  scientific workflow: nextflow, snakemake, cromwell
  radio protocol: zigbee, z wave, lorawan
  data processing: Spark=pyspark, flink, dask
  dataframe: pandas, polars
  deep learning framework: pytorch, tensorflow=keras, jax
  architecture: monolith=monolithic, microservice=microservices=micro service=micro services, serverless
`;

/** Products with no rivals here, which one word names beyond doubt. */
export const NAMES = `
  jquery, lodash, moment.js=momentjs, docker, firebase, internet explorer=ie11=ie=ie10, xml, gpl, agpl
`;
