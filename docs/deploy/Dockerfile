# From the repository's root: docker build -f docs/deploy/Dockerfile --build-arg VERSION=$(git describe --tags --always) -t carrel .
FROM golang:1.27 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=unknown
RUN make dist TARGETS="linux/$(go env GOARCH)" VERSION="$VERSION" && mv dist/carrel-linux-* /carrel

# The image has no PostgreSQL: set CARREL_DATABASE_URL.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /carrel /usr/local/bin/carrel
ENV CARREL_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/carrel"]
CMD ["serve"]
