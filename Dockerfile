FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dmaven.test.skip=true --projects shortener-http --also-make package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin shortener \
    && install --directory --owner shortener --group shortener /data
COPY --from=build /src/shortener-http/target/shortener.jar /opt/shortener.jar
COPY bin/archive-classes deploy/shortener-backup /usr/local/bin/
# An archive fits only the Java that wrote it and the jar in this place, so it is written in this stage.
RUN archive-classes /opt/shortener.jar /opt/shortener.jsa
USER 10001
WORKDIR /data
VOLUME /data

# A published port does not reach the container's loopback, where the service listens by default.
ENV SHORTENER_HOST=0.0.0.0 SHORTENER_DATA_DIR=/data
EXPOSE 8001

# Native libraries and large uploads need a temporary folder, and under a read-only root only the volume can be written.
# In a variable, the options also reach a command that "docker exec" runs.
ENV JDK_JAVA_OPTIONS="-Djava.io.tmpdir=/data -XX:SharedArchiveFile=/opt/shortener.jsa -Xlog:cds*=off"

# Bash speaks HTTP by itself, so the image needs no curl and the check starts no second JVM.
HEALTHCHECK --interval=10s --timeout=5s --start-period=90s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/${SHORTENER_PORT:-8001} && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ \"$status\" = 200 ]"]

# The compiler's thresholds shorten the start, as bin/run explains.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", \
    "-XX:Tier4InvocationThreshold=50000", "-XX:Tier4MinInvocationThreshold=6000", \
    "-XX:Tier4CompileThreshold=150000", "-XX:Tier4BackEdgeThreshold=400000", \
    "-jar", "/opt/shortener.jar"]
