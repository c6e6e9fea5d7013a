#!/bin/sh
# run_arcade.sh ARCADE [PROGRAM]: runs the setup command on a scratch root, starts an sshd on what it
# wrote, runs the test program, and undoes the setup. nss_wrapper and pam_wrapper give that sshd the
# scratch root's accounts and PAM. With no PROGRAM, it serves until it is interrupted.
set -eu
# shellcheck source=tests/ssh/server.sh
. tests/ssh/server.sh

fail() {
    echo "run_arcade.sh: $*" >&2
    exit 1
}

# pam_wrapper leaves copies of PAM's files behind.
tidy_up() {
    for copy in /tmp/pam.?; do
        ! grep -qsxF "# $scratch" "$copy/sshd" || rm -rf "$copy"
    done
}

# sshd looks for the program and the folder outside the root, so there they are links into it.
root=$scratch/root
mkdir -p "$root/etc/ssh" "$root/etc/pam.d" "$root$scratch"
cp "$1" "$root$scratch/sweetfall-arcade"
cp src/arcade/setup.sh "$root$scratch/sweetfall-arcade-setup"
ln -s "$root$scratch/sweetfall-arcade" "$root$scratch/arcade" "$scratch"
grep -E '^(root|nobody|sshd):' /etc/passwd >"$root/etc/passwd"
printf 'root:x:0:\nnogroup:x:65534:\ntty:x:5:\n' >"$root/etc/group"
printf '%s\n' "# $scratch" 'auth [success=1 default=ignore] pam_unix.so' 'auth requisite pam_deny.so' \
    'auth required pam_permit.so' 'account required pam_permit.so' \
    'session required pam_permit.so' >"$root/etc/pam.d/sshd"
echo "auth required pam_deny.so" >"$root/etc/pam.d/other"
printf '%s\n' "Include $root/etc/ssh/sshd_config.d/*.conf" 'KbdInteractiveAuthentication no' \
    'UsePAM yes' 'MaxStartups 100' >"$root/etc/ssh/sshd_config"
id=900 # the scratch account must share no number with a real one
while getent passwd $id >/dev/null || getent group $id >/dev/null; do id=$((id + 1)); done
printf 'SYS_%s %s\n' UID_MIN $id UID_MAX $id GID_MIN $id GID_MAX $id >"$root/etc/login.defs"
chmod -R go+rX "$scratch/root"
chmod go+x "$scratch"
cp -R "$root/etc" "$scratch/before"

setup() {
    sh "$root$scratch/sweetfall-arcade-setup" --root "$root" --dir "$scratch/arcade" "$@"
}

echo no | setup >"$scratch/plan" 2>&1 && fail "the setup went ahead unasked"
grep -q ForceCommand "$scratch/plan" || fail "the setup showed no plan: $(cat "$scratch/plan")"
setup --yes --user nobody >/dev/null 2>&1 && fail "the setup took over an account"
diff -r "$scratch/before" "$root/etc" || fail "a setup that was refused changed something"
echo yes | setup >/dev/null
setup --yes --host 'x;id' >/dev/null 2>&1 && fail "the setup took a command for a host's name"
[ $? -eq 2 ] || fail "a wrong option must end the setup with status 2"
setup --yes --host games.example.org:2222 | grep -q 'ssh -p 2222 play@games.example.org' ||
    fail "the setup did not say how to connect"
[ "$(grep -c play "$root/etc/pam.d/sshd")" = 1 ] || fail "a second setup was not like the first"

# An sshd that is not root can be only its own user.
cp "$root/etc/passwd" "$scratch/passwd"
[ "$(id -u)" -eq 0 ] ||
    sed -E "s/^(play|nobody):[^:]*:[0-9]*:[0-9]*/\1:x:$(id -u):$(id -g)/" "$root/etc/passwd" >"$scratch/passwd"
grep -v '^tty:' "$root/etc/group" >"$scratch/group"
chmod go+r "$scratch/passwd" "$scratch/group"
serve() {
    start_server "$root/etc/ssh/sshd_config" LD_PRELOAD='libnss_wrapper.so libpam_wrapper.so' \
        NSS_WRAPPER_PASSWD="$scratch/passwd" NSS_WRAPPER_GROUP="$scratch/group" \
        PAM_WRAPPER=1 PAM_WRAPPER_SERVICE_DIR="$root/etc/pam.d"
}
serve
echo "    User play" >>"$scratch/ssh_config"

if [ $# -eq 1 ]; then
    echo "ssh -F $scratch/ssh_config -i KEY game"
    wait "$server"
fi
[ "$(setup --test --port "$port" | grep -c '^Tested')" = 2 ] ||
    fail "a key or a guest did not arrive as one: $(cat "$scratch/log")"
export ARCADE_FOLDER="$scratch/arcade"
run_tests "$2"

# An sshd that keeps the key to itself makes everyone a guest, which the setup's test must notice.
sed -i '/ExposeAuthInfo/d' "$root"/etc/ssh/sshd_config.d/*.conf
kill "$server"
wait "$server" || true
rm -f "$scratch/pid"
serve
setup --test --port "$port" 2>&1 | grep -q 'a key arrives as no key' || fail "a lost key went unseen"

cp "$scratch/before/pam.d/sshd" "$root/etc/pam.d/sshd"
setup --yes --port "$port" >/dev/null 2>&1 && fail "a setup passed though its test failed"
cmp "$scratch/before/pam.d/sshd" "$root/etc/pam.d/sshd" || fail "PAM was opened before the test"
setup --yes >/dev/null

setup --undo --yes >/dev/null
diff -r -x '*-' -x '.*' -x sshd_config.d "$scratch/before" "$root/etc" || fail "--undo left changes"
[ -z "$(ls "$root/etc/ssh/sshd_config.d")" ] || fail "--undo left sshd's configuration"
[ -s "$scratch/arcade/arcade.db" ] || fail "--undo removed the arcade's folder"
[ -e "$scratch/arcade/closed" ] || fail "--undo sent no one away"
setup --yes >/dev/null
[ ! -e "$scratch/arcade/closed" ] || fail "a new setup left the arcade closed"
echo "the setup shows its plan, lets keys and guests in, notices a lost key, and is undone"
