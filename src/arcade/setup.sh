#!/bin/sh
# Gives a machine the public account of the Sweetfall arcade, or takes it away again.
set -eu
PATH=$PATH:/usr/sbin:/sbin

usage() {
    cat <<END
Usage: sweetfall-arcade-setup [--undo | --test] [OPTION...]

Sets up an account at which anyone can play by ssh. It shows what it will
change, and asks first.

  --undo          take it all away again, except for the arcade's folder
  --test          only test that a key arrives as a key
  --yes           do not ask
  --host HOST     NAME or NAME:PORT, for the lines that players send friends
  --user NAME     the account (play)
  --dir DIR       the arcade's folder (/var/lib/sweetfall-arcade)
  --program PATH  sweetfall-arcade (the one beside this script)
  --port PORT     where sshd listens on 127.0.0.1, for the test
  --root DIR      change the system under DIR, and leave the running sshd alone

The manual is sweetfall-arcade(8).
END
}

fail() {
    echo "sweetfall-arcade-setup: $*" >&2
    exit 1
}

misused() {
    (fail "$@") || exit 2
}

job=install asks=true user=play dir=/var/lib/sweetfall-arcade host='' port='' root='' program=''
while [ $# -gt 0 ]; do
    case $1 in
    --undo | --test) job=${1#--} ;;
    --yes) asks=false ;;
    --host | --user | --dir | --program | --port | --root)
        [ -n "${2:-}" ] || misused "$1 needs a value"
        eval "${1#--}=\$2"
        shift
        ;;
    --help) usage && exit ;;
    *) misused "unknown option '$1'; --help lists them" ;;
    esac
    shift
done

if [ -z "$program" ]; then
    program=$(cd "$(dirname "$0")" && pwd -P)/sweetfall-arcade
    [ -z "$root" ] || program=${program#"$(cd "$root" && pwd -P)"}
fi

# These go into sshd's configuration, and from there to a shell.
case $user in -* | *[!a-z0-9_-]*) misused "'$user' is no name for an account" ;; esac
case $host in
:* | *: | *:*[!0-9]* | *[!A-Za-z0-9.:-]*) misused "--host takes NAME or NAME:PORT, as in games.example.org:2222" ;;
esac
for path in "$dir" "$program"; do
    case $path in
    [!/]* | *[!A-Za-z0-9_./+-]*) misused "'$path' must be a full path of letters, digits and _./+-" ;;
    esac
done

main_config=$root/etc/ssh/sshd_config
own_config=$root/etc/ssh/sshd_config.d/sweetfall-arcade.conf
pam=$root/etc/pam.d/sshd
forced_command="exec $program${host:+ --host $host} --dir $dir"
comment='Sweetfall arcade' # marks the account and the line of PAM as ours

pam_line() {
    echo "auth sufficient pam_succeed_if.so quiet user = $user # $comment"
}

config() {
    cat <<END
# Remove this only with sweetfall-arcade-setup --undo: it is what keeps the account from a shell.
Match User $user
    AuthenticationMethods publickey keyboard-interactive
    PubkeyAuthentication yes
    KbdInteractiveAuthentication yes
    AuthorizedKeysFile none
    AuthorizedKeysCommand /bin/echo restrict,pty %t %k
    AuthorizedKeysCommandUser nobody
    ExposeAuthInfo yes
    ForceCommand $forced_command
    PermitTTY yes
    DisableForwarding yes
    PermitTunnel no
    PermitUserRC no
    MaxSessions 1
    AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR
    ClientAliveInterval 15
    ClientAliveCountMax 3
END
    # This came with OpenSSH 9.2.
    if sshd -T -f /dev/null -h "$scratch/key" 2>/dev/null | grep -q '^unusedconnectiontimeout'; then
        echo "    UnusedConnectionTimeout 10"
    fi
}

account() { awk -F: -v user="$user" '$1 == user' "$root/etc/passwd"; }
has_group() { grep -q "^$user:" "$root/etc/group"; }
is_ours() { [ "$(account | cut -d: -f5)" = "$comment" ]; }

# What sshd would use for the account.
setting() {
    sshd -T -f "$main_config" -h "$scratch/key" -C "user=$user,host=localhost,addr=127.0.0.1" |
        awk -v name="$1" '$1 == name { sub(/^[^ ]* /, ""); print; exit }'
}

# Gives the arcade one of its host's commands, unless no one has visited it yet.
tell_arcade() {
    [ ! -e "$root$dir/arcade.db" ] || "$root$program" --dir "$root$dir" "$1" >/dev/null
}

confirm() {
    $asks || return 0
    printf 'Go ahead? [y/N] '
    read -r answer || true
    case ${answer:-} in [yY] | [yY][eE][sS]) ;; *) fail "nothing was changed" ;; esac
}

# Gives PAM's file the text on standard input in one step, with its mode and owner.
replace_pam() {
    cp -p "$pam" "$pam.sweetfall"
    cat >"$pam.sweetfall"
    mv "$pam.sweetfall" "$pam"
}

pam_without_ours() { grep -v "# $comment\$" "$pam" || true; }

reload() {
    [ -z "$root" ] || return 0
    for service in ssh sshd; do
        ! systemctl try-reload-or-restart $service 2>/dev/null || return 0
        ! service $service reload >/dev/null 2>&1 || return 0
    done
    fail "could not reload sshd with systemctl or service"
}

# Connects with a new key, or with none, and prints what the arcade says to that.
knock() {
    ssh -T -F /dev/null -p "$port" -o ConnectTimeout=10 -o StrictHostKeyChecking=no \
        -o UserKnownHostsFile=/dev/null -o IdentityAgent=none -o IdentitiesOnly=yes \
        -o LogLevel=ERROR -i "$scratch/key" "$@" "$user@127.0.0.1" </dev/null 2>&1 || true
}

can_test() { [ -n "$port" ] || [ -z "$root" ]; }

test_key() {
    can_test || return 0
    [ -n "$port" ] || port=$(setting port)
    export SSH_ASKPASS=false SSH_ASKPASS_REQUIRE=force # a question is a failure
    said=$(knock)
    case $said in
    *"You came with a key"*) echo "Tested: a key arrives as a key." ;;
    *"You came with no key"*)
        fail "a key arrives as no key, so every player would be a guest. sshd must say" \
            "ExposeAuthInfo yes, and /bin/echo and each folder above it must be root's alone."
        ;;
    *"Permission denied"*)
        fail "sshd keeps $user out. If $main_config has AllowUsers or AllowGroups, add $user" \
            "there, and run this again."
        ;;
    *) fail "the arcade did not answer on port $port: $said" ;;
    esac
}

test_guest() {
    can_test || return 0
    case $(knock -o PubkeyAuthentication=no -o PasswordAuthentication=no) in
    *"You came with no key"*) echo "Tested: someone with no key gets in as a guest." ;;
    *) echo "People with no key cannot get in: that takes 'UsePAM yes' in $main_config." ;;
    esac
}

check_system() {
    [ -x "$root$program" ] || fail "$program is not there; run make install-arcade first"
    grep -qiE '^[[:space:]]*Include[[:space:]].*sshd_config\.d/\*\.conf' "$main_config" ||
        fail "$main_config must begin with: Include /etc/ssh/sshd_config.d/*.conf"
    { [ -z "$(account)" ] && ! has_group; } || is_ours ||
        fail "there is already an account or a group called $user; choose another with --user"
    [ ! -e "$own_config" ] || grep -qx "Match User $user" "$own_config" ||
        fail "the arcade is set up for another account; --undo that first"
    [ ! -d "$root$dir" ] || [ -e "$root$dir/arcade.db" ] || [ -z "$(ls -A "$root$dir")" ] ||
        fail "$dir holds other things; give the arcade a folder of its own with --dir"
}

# No one can get in until the account exists, and that is only once it has its forced command.
write_config() {
    [ ! -e "$own_config" ] || cp -p "$own_config" "$scratch/previous"
    mkdir -p "$(dirname "$own_config")"
    config >"$own_config"
    [ "$(setting forcecommand)" != "$forced_command" ] ||
        [ "$(setting disableforwarding)" != yes ] || return 0
    rm "$own_config"
    [ ! -e "$scratch/previous" ] || cp -p "$scratch/previous" "$own_config"
    fail "sshd refuses or overrides that configuration, so nothing was changed"
}

ssh_line() {
    case $host in
    *:*) number=${host#*:} ;;
    *) number=${port:-$(setting port)} ;;
    esac
    [ "$number" != 22 ] || number=''
    name=${host%:*}
    echo "ssh ${number:+-p $number }$user@${name:-$(uname -n)}"
}

install() {
    check_system
    echo "This will:"
    [ -n "$(account)" ] || echo "- add the account $user, with no password and no home"
    echo "- give it the folder $root$dir"
    echo "- write $own_config:"
    config | sed 's/^/      /'
    if [ -e "$pam" ]; then
        echo "- put this first in $pam, so that people with no key get in as guests:"
        pam_line | sed 's/^/      /'
    fi
    [ -n "$root" ] || echo "- reload sshd, and connect to it on 127.0.0.1 as a test"
    echo "Anyone who can reach this machine's sshd can then play."
    confirm

    write_config
    reload
    # With nologin for its shell, the forced command would not run.
    [ -n "$(account)" ] ||
        useradd ${root:+--prefix "$root"} --system --user-group --no-create-home --home-dir / \
            --no-log-init --shell /bin/sh --password '*' --comment "$comment" "$user"
    mkdir -p "$root$dir"
    chmod 700 "$root$dir"
    [ "$(id -u)" -ne 0 ] || chown -hR "$(account | cut -d: -f3,4)" "$root$dir"
    tell_arcade --open
    # PAM lets everyone in only once the running sshd is seen to force the command.
    test_key
    [ ! -e "$pam" ] || { pam_line && pam_without_ours; } | replace_pam
    test_guest
    echo "The arcade is open: $(ssh_line)"
}

# userdel refuses while the sessions that were sent away are still saving their games.
remove_account() {
    tries=5
    until userdel ${root:+--prefix "$root"} "$user" 2>"$scratch/refusal"; do
        [ $((tries -= 1)) -gt 0 ] || fail "the account could not be removed: $(cat "$scratch/refusal")"
        sleep 1
    done
    ! has_group || groupdel ${root:+--prefix "$root"} "$user"
}

# The account goes before its forced command does, or it would have a shell.
undo() {
    if [ -e "$own_config" ]; then
        user=$(sed -n 's/^Match User //p' "$own_config")
        dir=$(sed -n 's/.*ForceCommand .* --dir //p' "$own_config")
        program=$(sed -n 's/.*ForceCommand exec \([^ ]*\).*/\1/p' "$own_config")
    fi
    echo "This will:"
    echo "- send away anyone who is playing, with their games saved"
    [ ! -e "$pam" ] || echo "- take the arcade's line out of $pam"
    ! is_ours || echo "- remove the account $user"
    echo "- remove $own_config"
    echo "The folder $root$dir stays, with all that is saved in it."
    confirm

    tell_arcade --close || true # a program that is gone, or a damaged database, has no players
    ! is_ours || remove_account
    [ ! -e "$pam" ] || pam_without_ours | replace_pam
    # The next new account could get the old one's number.
    [ "$(id -u)" -ne 0 ] || [ ! -e "$root$dir/arcade.db" ] || chown -hR 0:0 "$root$dir"
    rm -f "$own_config"
    reload
    echo "The arcade is closed."
}

[ "$job" = test ] || [ -n "$root" ] || [ "$(id -u)" -eq 0 ] || fail "this must be run as root"
command -v sshd >/dev/null || fail "OpenSSH's server is not installed"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
ssh-keygen -q -t ed25519 -N '' -f "$scratch/key"
case $job in
install) install ;;
undo) undo ;;
test)
    can_test || misused "with --root, --test needs --port"
    test_key
    test_guest
    ;;
esac
