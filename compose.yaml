# Fourdeal behind HTTPS, on PostgreSQL and Redis. docs/hosting.md says what .env must hold.
name: fourdeal

x-fourdeal: &fourdeal
  build: .
  restart: unless-stopped
  # It reaps the robots' processes, and passes on the signal to stop.
  init: true
  environment:
    DATABASE_URL: postgres://fourdeal:${POSTGRES_PASSWORD:?}@postgres/fourdeal
    CELERY_BROKER_URL: redis://redis
    FOURDEAL_ALLOWED_HOSTS: ${DOMAIN:?}
    FOURDEAL_HTTPS: "on"
    FOURDEAL_LOG: json
    FOURDEAL_METRICS_TOKEN: ${FOURDEAL_METRICS_TOKEN:-}
    FOURDEAL_SECRET_KEY: ${FOURDEAL_SECRET_KEY:?}
    # Only the proxy's ports are published, so nobody else can reach the web processes.
    FOURDEAL_TRUSTED_PROXY: "*"
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *fourdeal
    command: fourdeal migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *fourdeal
    command: fourdeal serve --web-only --host 0.0.0.0
    scale: 2
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/readyz")

  scheduler:
    <<: *fourdeal
    command: celery -q -A config.celery beat

  boards:
    <<: *fourdeal
    command: celery -q -A config.celery worker -Q boards,periods -c 2

  audits:
    <<: *fourdeal
    command: celery -q -A config.celery worker -Q audits -c 2

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fourdeal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username fourdeal
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

  redis:
    image: redis:7
    restart: unless-stopped
    # The broker holds nothing that must be kept.
    command: ["redis-server", "--save", ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${DOMAIN:?} {
        reverse_proxy {
          dynamic a web 8000 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  certificates:
  postgres:
