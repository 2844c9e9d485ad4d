# The full image has a compiler, which eldc needs on Arm.
FROM python:3.13 AS build
RUN pip install --no-cache-dir uv==0.14.0
ENV UV_PROJECT_ENVIRONMENT=/opt/newsglobe UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# Dependencies first, so that a change of code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . ./
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home newsglobe \
    && install --directory --owner newsglobe --group newsglobe --mode 700 /data
COPY --from=build /opt/newsglobe /opt/newsglobe
ENV PATH=/opt/newsglobe/bin:$PATH
# All that is written goes to /data or /tmp, so the rest can be mounted read-only.
ENV NEWSGLOBE_DATA=/data NUMBA_CACHE_DIR=/data/numba MPLCONFIGDIR=/tmp/matplotlib
# SQLite's temporary files grow with the news, and /tmp may be memory.
ENV SQLITE_TMPDIR=/data
ENV NEWSGLOBE_HEALTH_HOST=0.0.0.0 NEWSGLOBE_HEALTH_PORT=9100 NEWSGLOBE_WEB_HOST=0.0.0.0
ENV OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 MALLOC_ARENA_MAX=2
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080 9100
ENTRYPOINT ["newsglobe"]
CMD ["--help"]
