# From the repository's root: docker build -f deploy/Dockerfile -t freecell-coach .
FROM python:3.11-bookworm AS build
COPY pyproject.toml setup.py MANIFEST.in README.md /source/
COPY server /source/server
COPY client /source/client
RUN python -m venv /opt/coach && /opt/coach/bin/pip install --no-cache-dir /source

FROM python:3.11-slim-bookworm
COPY --from=build /opt/coach /opt/coach
ENV PATH=/opt/coach/bin:$PATH \
    FREECELL_COACH_LISTEN=0.0.0.0:50051
USER 10001
EXPOSE 50051
ENTRYPOINT ["freecell-coach-server"]
