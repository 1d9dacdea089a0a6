# `docker build .` compiles the bot. `packaging/release` sets BINARY=download, and passes in one that it has built.
ARG BINARY=compiled

FROM docker.io/library/rust:1-alpine AS compiled
RUN apk add --no-cache musl-dev
WORKDIR /source
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
COPY src src
COPY words words
RUN cargo build --release --locked
COPY LICENSE words/NOTICE src/render/picture/OFL.txt /files/usr/share/doc/hiddenword/
COPY words/licences /files/usr/share/doc/hiddenword/licences
RUN install -D target/release/hiddenword /files/usr/local/bin/hiddenword

FROM scratch AS download
COPY --from=files / /files

FROM ${BINARY} AS chosen
# With no shell, this is the way to make an empty folder.
WORKDIR /empty

# The binary holds its words, font, time zones and root certificates, so it needs nothing else.
FROM scratch
COPY --from=chosen /files /
COPY --from=chosen --chown=10001:10001 /empty /data
USER 10001:10001
WORKDIR /data
VOLUME /data
# Rewriting the database takes a temporary copy. /dev/shm can be written to even in a read-only container.
ENV PATH=/usr/local/bin SQLITE_TMPDIR=/data HEALTH_SOCKET=/dev/shm/hiddenword.sock
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["hiddenword", "health"]
ENTRYPOINT ["hiddenword"]
