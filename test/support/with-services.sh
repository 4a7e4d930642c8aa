#!/usr/bin/env bash
# with-services.sh COMMAND...
# Runs the command with TEST_DATABASE_URL and TEST_REDIS_URL set to a throwaway PostgreSQL and Redis on
# free loopback ports, and removes both afterwards. Needs Debian's postgresql and redis-server.
set -euo pipefail

[ $# -gt 0 ] || { echo "Usage: $0 COMMAND..." >&2; exit 2; }
PATH=$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
for program in initdb postgres pg_isready redis-server redis-cli; do
  command -v "$program" >/dev/null || { echo "$program is missing: install postgresql and redis-server." >&2; exit 2; }
done

folder=$(mktemp -d)
pids=()
stop() {
  # To PostgreSQL, SIGINT means not to wait for its clients.
  [ ${#pids[@]} -eq 0 ] || kill -INT "${pids[@]}" 2>/dev/null || true
  wait
  rm -rf "$folder"
}
trap stop EXIT
trap 'exit 130' INT TERM

# PostgreSQL refuses to run as root. setpriv replaces itself with the program, so the pid stays the server's.
as_owner=(env -C "$folder")
if [ "$(id -u)" -eq 0 ]; then
  chown nobody "$folder"
  as_owner+=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi

read -r postgres_port redis_port password < <(node -e '
  const servers = [0, 1].map(() => require("net").createServer().listen(0, "127.0.0.1"));
  setImmediate(() => {
    console.log(...servers.map((server) => String(server.address().port)), require("crypto").randomUUID());
    servers.forEach((server) => server.close());
  });')

await() {
  local log=$1
  shift
  for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
  cat "$log" >&2
  exit 1
}

echo "$password" >"$folder/password"
chmod a+r "$folder/password"
"${as_owner[@]}" initdb --pgdata data --username tripdesk --pwfile password --auth scram-sha-256 \
  --encoding UTF8 --no-locale --no-sync >/dev/null
"${as_owner[@]}" postgres -D data -h 127.0.0.1 -p "$postgres_port" -k '' -c fsync=off -c max_connections=300 \
  >"$folder/postgres.log" 2>&1 &
pids+=($!)
redis-server --bind 127.0.0.1 --port "$redis_port" --requirepass "$password" --dir "$folder" --save '' \
  >"$folder/redis.log" 2>&1 &
pids+=($!)
await "$folder/postgres.log" pg_isready -h 127.0.0.1 -p "$postgres_port" -U tripdesk -d postgres
await "$folder/redis.log" redis-cli -h 127.0.0.1 -p "$redis_port" -a "$password" ping

TEST_DATABASE_URL="postgres://tripdesk:$password@127.0.0.1:$postgres_port/postgres" \
  TEST_REDIS_URL="redis://:$password@127.0.0.1:$redis_port" "$@"
