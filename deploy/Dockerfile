# From the repository's root: docker build -f deploy/Dockerfile -t freecell-coach .
FROM python:3.11-bookworm AS build
RUN pip install --no-cache-dir 'uv>=0.13,<0.14'
COPY pyproject.toml uv.lock setup.py MANIFEST.in README.md /source/
COPY server /source/server
COPY client /source/client
RUN UV_PROJECT_ENVIRONMENT=/opt/coach uv sync --project /source --frozen --no-editable --no-cache --compile-bytecode

FROM python:3.11-slim-bookworm
COPY --from=build /opt/coach /opt/coach
ENV PATH=/opt/coach/bin:$PATH \
    FREECELL_COACH_LISTEN=0.0.0.0:50051
USER 10001
EXPOSE 50051
ENTRYPOINT ["freecell-coach-server"]
