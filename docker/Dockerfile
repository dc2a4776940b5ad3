# The server image. Build it from the top of the repository:
#   docker build -f docker/Dockerfile -t pacman-server .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/packages.sh scripts/
RUN bash -c 'source scripts/packages.sh && \
    install_packages "${server_packages[@]}" "${packaging_packages[@]}"'
COPY . .
RUN scripts/web --page-only
RUN cmake --preset release -DPACMAN_WINDOW=OFF -DPACMAN_TESTS=OFF && \
    cmake --build --preset release --target package

FROM ${BASE}
COPY --from=build /source/build/release/packages/*.deb /tmp/
# Anyone may write to /data, and so to a new volume made from it, so that any --user works.
RUN apt-get update && \
    apt-get install -y --no-install-recommends /tmp/*.deb && \
    rm -rf /tmp/*.deb /var/lib/apt/lists/* /var/cache/apt/archives/*.deb && \
    install -d -m 1777 /data
ENV PACMAN_DATA_DIR=/data
VOLUME /data
USER 10000:10000
EXPOSE 19800/udp 19800/tcp
HEALTHCHECK --interval=30s --timeout=10s --start-period=5s CMD ["pacman-cli", "admin", "health"]
ENTRYPOINT ["pacman-server"]
