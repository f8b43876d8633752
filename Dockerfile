FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/cheppalle && /opt/cheppalle/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
COPY --from=build /opt/cheppalle /opt/cheppalle
RUN useradd --system cheppalle && install -d -m 700 -o cheppalle /data
USER cheppalle
ENV PATH=/opt/cheppalle/bin:$PATH CHEPPALLE_DATA=/data
VOLUME /data
EXPOSE 7313
ENTRYPOINT ["cheppalle", "serve", "--port", "7313"]
