# Never built: no Docker engine was at hand. docs/operation.md says how it is meant to be run.
FROM python:3.13-slim

RUN --mount=target=/source pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --system --uid 10001 --user-group roundkeeper \
    && install --directory --owner roundkeeper --group roundkeeper --mode 700 /data

USER roundkeeper
# The database and its daily backups go here.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["roundkeeper"]
CMD ["run"]
