#!/bin/sh
# run.sh PROGRAM: runs the test program against an sshd that lets this user in with a throw-away key.
set -eu
# shellcheck source=tests/ssh/server.sh
. tests/ssh/server.sh

ssh-keygen -q -t ed25519 -N '' -f "$scratch/user"
cat >"$scratch/sshd_config" <<END
AuthorizedKeysFile $scratch/user.pub
AuthenticationMethods publickey
DisableForwarding yes
PermitUserRC no
StrictModes no
UsePAM no
AcceptEnv LANG
END
start_server "$scratch/sshd_config"
cat >>"$scratch/ssh_config" <<END
    IdentityFile $scratch/user
    BatchMode yes
END
run_tests "$@"
