# From the repository's root: docker build --file deploy/Dockerfile --tag retcon .
FROM python:3.11-slim-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/retcon \
 && /opt/retcon/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim-trixie
# For `retcon backup`. This Debian's is version 17, as compose.yaml's Postgres is.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends postgresql-client \
 && rm -r /var/lib/apt/lists/*
RUN groupadd --gid 10001 retcon \
 && useradd --uid 10001 --gid retcon --no-create-home --shell /usr/sbin/nologin retcon \
 && install -d -o retcon -g retcon -m 700 /var/lib/retcon
COPY --from=build /opt/retcon /opt/retcon
ENV PATH=/opt/retcon/bin:$PATH RETCON_DATA_DIR=/var/lib/retcon
# By number, so that an orchestrator can check that it is not root.
USER 10001:10001
VOLUME /var/lib/retcon
EXPOSE 8000
# A start after an upgrade may convert the database first.
HEALTHCHECK --interval=10s --timeout=5s --start-period=10m \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["retcon"]
CMD ["serve", "--host", "0.0.0.0"]
