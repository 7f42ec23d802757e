name: carrel

services:
  carrel:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    environment:
      CARREL_DATABASE_URL: postgres://carrel@postgres/carrel?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      CARREL_PUBLIC_URL: ${CARREL_PUBLIC_URL:-http://localhost:8080}
      CARREL_LOG_FORMAT: json
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      postgres: { condition: service_healthy }
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: carrel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, carrel]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
