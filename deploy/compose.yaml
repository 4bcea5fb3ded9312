# PostgreSQL, two replicas and a proxy. docs/deployment.md says what goes in deploy/.env.
name: cairn

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    CAIRN_DATABASE_URL: postgresql://cairn@postgres/cairn
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    CAIRN_SECRET_KEY: ${CAIRN_SECRET_KEY:?set it in deploy/.env}
    CAIRN_ORGANIZER_KEY: ${CAIRN_ORGANIZER_KEY:-}
    CAIRN_PUBLIC_URL: ${CAIRN_PUBLIC_URL:-http://localhost:8000}
    CAIRN_WEBHOOK_ALLOW: ${CAIRN_WEBHOOK_ALLOW:-}
    CAIRN_LOG_LEVEL: info
    # Only the proxy can reach a replica, so its X-Forwarded-For is believed.
    FORWARDED_ALLOW_IPS: "*"
  depends_on:
    postgres:
      condition: service_healthy
  ulimits:
    nofile: 65536
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  restart: unless-stopped

services:
  postgres:
    image: postgres:17
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: cairn
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets the database up listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cairn]
      interval: 2s
      retries: 30
    restart: unless-stopped

  cairn-1: *replica
  cairn-2: *replica

  proxy:
    image: nginx:stable
    ports:
      - 8000:80
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    ulimits:
      nofile: 65536
    depends_on:
      # nginx looks the replicas up when it starts, so it starts again when they are replaced.
      cairn-1: {condition: service_healthy, restart: true}
      cairn-2: {condition: service_healthy, restart: true}
    restart: unless-stopped

volumes:
  database:
