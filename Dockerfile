FROM python:3.11-slim
COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY core /src/core
COPY db /src/db
RUN pip install --no-cache-dir /src && useradd --create-home tastebud \
    && install -d -o tastebud -m 700 /data
USER tastebud
ENV TASTEBUD_DB=/data/tastebud.db
VOLUME /data
ENTRYPOINT ["tastebud"]
CMD ["run"]
