#!/bin/sh
# run.sh PROGRAM: starts an sshd of its own on 127.0.0.1, with throw-away keys, and runs the test
# program with SSH_CONFIG naming a client configuration whose host "game" is that server.
set -eu
sshd=$(PATH="$PATH:/usr/sbin:/sbin" command -v sshd) || {
    echo "check-ssh needs OpenSSH's server and client" >&2
    exit 1
}
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

ssh-keygen -q -t ed25519 -N '' -f "$scratch/host"
ssh-keygen -q -t ed25519 -N '' -f "$scratch/user"
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd

cat >"$scratch/sshd_config" <<END
ListenAddress 127.0.0.1
HostKey $scratch/host
AuthorizedKeysFile $scratch/user.pub
PidFile $scratch/pid
AuthenticationMethods publickey
DisableForwarding yes
PermitUserRC no
StrictModes no
UsePAM no
AcceptEnv LANG
END

# The server writes its pid file once it listens, and ends at once if the port is taken.
port=$((20000 + $$ % 10000))
for _ in 1 2 3 4 5; do
    port=$((port + 1))
    "$sshd" -D -f "$scratch/sshd_config" -p $port -E "$scratch/log" &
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
    IdentityFile $scratch/user
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
    SendEnv LANG
END

SSH_CONFIG="$scratch/ssh_config" sh tests/run.sh "$@" || { cat "$scratch/log" >&2; exit 1; }
