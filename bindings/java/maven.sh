# shellcheck shell=bash
# Shared by the Java and Spark scripts. Source it after scripts/lib.sh.

# Maven is short-lived, and starts sooner without the optimising compiler.
# Debian's prints colour codes even when quiet, unless told not to.
export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -Djansi.noreset=true ${MAVEN_OPTS:--XX:+UseSerialGC}"

need_maven() {
  command -v javac >/dev/null || need_packages default-jdk-headless
  command -v mvn >/dev/null || need_packages maven
}

# maven FOLDER ARGUMENT...
maven() {
  mvn --batch-mode --quiet --file "$1/pom.xml" "${@:2}" >&2
}

# Puts tact:tact in the local Maven repository.
install_jar() {
  locked java maven "$TACT_ROOT/bindings/java" install -Dmaven.test.skip
}

# The first Java example of a page.
first_example() {
  awk '/^```java$/ { inside = 1; next } inside && /^```/ { exit } inside' "$1"
}

# outside_project FOLDER PAGE: a user's project, with the dependency that the page gives. Prints its
# class path.
outside_project() {
  cat >"$1/pom.xml" <<END
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId> <artifactId>example</artifactId> <version>1</version>
  <dependencies>$(sed -n '/<dependency>/,/<\/dependency>/p' "$2")</dependencies>
</project>
END
  maven "$1" org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
    -Dmdep.outputFile="$1/classpath" && cat "$1/classpath"
}
