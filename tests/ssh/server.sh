# Sourced by the scripts beside it: an sshd of their own on 127.0.0.1, with a throw-away host key.
# shellcheck shell=sh

# An sshd that is root logs each visit in /var/log, so the script starts again with one of its own.
if [ "$(id -u)" -eq 0 ] && [ -z "${HAS_OWN_MOUNTS:-}" ] && unshare --mount true 2>/dev/null; then
    HAS_OWN_MOUNTS=1 exec unshare --mount sh -c \
        'mount -t tmpfs none /var/log && mount -t tmpfs -o mode=755 none /run && exec sh "$@"' sh "$0" "$@"
fi

sshd=$(PATH="$PATH:/usr/sbin:/sbin" command -v sshd) || {
    echo "check-ssh needs OpenSSH's server and client" >&2
    exit 1
}
scratch=$(mktemp -d)
server=
tidy_up() { :; }
trap '[ -z "$server" ] || kill "$server"; tidy_up; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

ssh-keygen -q -t ed25519 -N '' -f "$scratch/host"
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd

# start_server CONFIG [NAME=VALUE...]: also writes $scratch/ssh_config, whose host "game" is that
# server. It writes its pid file once it listens, and ends at once if the port is taken.
start_server() {
    config=$1
    shift
    port=$((20000 + $$ % 10000))
    for _ in 1 2 3 4 5; do
        port=$((port + 1))
        env "$@" "$sshd" -D -f "$config" -p $port -E "$scratch/log" -h "$scratch/host" \
            -o ListenAddress=127.0.0.1 -o PidFile="$scratch/pid" &
        server=$!
        while [ ! -s "$scratch/pid" ] && kill -0 $server 2>/dev/null; do sleep 0.05; done
        [ ! -s "$scratch/pid" ] || break
        server=
    done
    [ -n "$server" ] || { cat "$scratch/log" >&2; exit 1; }

    echo "game $(cat "$scratch/host.pub")" >"$scratch/known_hosts"
    cat >"$scratch/ssh_config" <<END
Host game
    HostName 127.0.0.1
    Port $port
    HostKeyAlias game
    UserKnownHostsFile $scratch/known_hosts
    StrictHostKeyChecking yes
    IdentitiesOnly yes
    IdentityAgent none
    SendEnv LANG
END
}

# run_tests PROGRAM...: with SSH_CONFIG naming that configuration.
run_tests() {
    SSH_CONFIG="$scratch/ssh_config" sh tests/run.sh "$@" || { cat "$scratch/log" >&2; exit 1; }
}
