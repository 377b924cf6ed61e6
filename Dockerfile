FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /vigil ./cmd/vigil && mkdir -m 700 /data && mkdir -m 1777 /scratch

FROM scratch
COPY --from=build /vigil /vigil
# For a PostgreSQL that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /data /data
# For vigil restore.
COPY --from=build --chown=65532:65532 /scratch /tmp
USER 65532:65532
ENV VIGIL_ADDR=:8080 VIGIL_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/vigil"]
