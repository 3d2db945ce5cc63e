# From the checkout: docker build -f deploy/Dockerfile -t ingest-pipelines .
FROM python:3.11-slim

RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client && rm -rf /var/lib/apt/lists/*

ARG EXTRAS=alerts
COPY pyproject.toml constraints.txt README.md /source/
COPY ingest_pipelines /source/ingest_pipelines
COPY examples /source/examples
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[$EXTRAS]"

RUN useradd --uid 10001 ingest && install --directory --owner ingest /state /published
USER ingest
ENV INGEST_HOME=/state INGEST_PUBLISHED=/published

# Mount your project here, or copy it in an image that starts from this one.
WORKDIR /project
ENTRYPOINT ["ingest"]
