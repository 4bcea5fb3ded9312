# From the project's root: docker build --file deploy/Dockerfile --tag cairn .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY domain domain
COPY migrations migrations
COPY service service
RUN python -m venv /opt/cairn && /opt/cairn/bin/pip install --no-cache-dir --constraint constraints.txt .

# The image holds no PostgreSQL: give it CAIRN_DATABASE_URL and CAIRN_SECRET_KEY.
FROM python:3.11-slim
COPY --from=build /opt/cairn /opt/cairn
RUN useradd --uid 10001 --user-group --no-create-home cairn
USER 10001:10001
ENV PATH=/opt/cairn/bin:$PATH CAIRN_HOST=0.0.0.0 CAIRN_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=5s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"CAIRN_PORT\"]}/readyz', timeout=3)"]
ENTRYPOINT ["cairn"]
CMD ["serve"]
