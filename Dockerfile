# Not built by this project's checks: its commands have been run only outside Docker. See docs/reference/install.md.
# Not slim, which has no certificate store: pnpm is a native program, and cannot use the one inside Node.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/hubward /tmp/hubward-*.tgz

FROM node:24-bookworm-slim
# Only the sandbox needs git.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends git \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node /data
COPY --from=build /opt/hubward /opt/hubward
ENV PATH=/opt/hubward/bin:$PATH HUBWARD_HOME=/data
USER node
WORKDIR /data
ENTRYPOINT ["hubward"]
CMD ["stdio"]
