FROM python:3.11-slim

RUN useradd --create-home partyline && install -d -o partyline /data

WORKDIR /opt/source
COPY pyproject.toml constraints.txt README.md hatch_build.py ./
COPY webapp webapp
COPY templates templates
COPY static static
RUN python -m venv /opt/partyline
RUN /opt/partyline/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

ENV PATH=/opt/partyline/bin:$PATH
ENV PORT=8080
ENV DATABASE_URL=sqlite:////data/partyline.db
ENV PARTYLINE_PRODUCTION=true

USER partyline
WORKDIR /data
EXPOSE 8080
CMD ["partyline", "serve"]
