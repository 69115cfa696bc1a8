# From the repository's root: docker build -f deploy/Dockerfile -t freecell-coach .
# With --build-arg PICTURES=no the image reads no screenshots, and is much smaller.
ARG BUILD_IMAGE=python:3.11-bookworm
ARG RUN_IMAGE=python:3.11-slim-bookworm

FROM ${BUILD_IMAGE} AS build
ARG PICTURES=yes
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir 'uv>=0.13,<0.14'
COPY pyproject.toml uv.lock setup.py MANIFEST.in README.md /source/
COPY server /source/server
COPY client /source/client
RUN if [ "$PICTURES" = no ]; then \
        for each in numpy onnxruntime pillow scipy flatbuffers; do set -- "$@" --no-install-package "$each"; done; \
    fi \
    && UV_PROJECT_ENVIRONMENT=/opt/coach /opt/uv/bin/uv sync --project /source --python "$(command -v python3)" \
        --frozen --no-editable --no-cache --compile-bytecode "$@"

FROM ${RUN_IMAGE}
COPY --from=build /opt/coach /opt/coach
ENV PATH=/opt/coach/bin:/usr/local/bin:/usr/bin:/bin \
    FREECELL_COACH_LISTEN=0.0.0.0:50051 \
    FREECELL_COACH_HTTP=0.0.0.0:8080 \
    FREECELL_COACH_PROCESSES=auto
USER 10001
EXPOSE 50051 8080
ENTRYPOINT ["freecell-coach-server"]
