# shellcheck shell=sh
# How objclab's JVM is started, both from a clone and from the package.
# The caller sets $java, $classpath, $archive (the ahead-of-time cache), $directives (for the JIT)
# and $llvm, which is empty unless LLVM is unpacked already.

# Java names files in the locale's encoding, so under "C", or a locale that is not installed, it
# cannot open a path with Chinese letters. Only the language is taken from the user's locale.
language=${LC_ALL:-${LC_MESSAGES:-${LANG:-en}}}
case $language in
  C | C.* | POSIX) language=en ;;
esac
if [ ! -d /System/Library/CoreServices ]; then # macOS names files in UTF-8 whatever the locale.
  export LC_ALL=C.UTF-8
fi

# Replaces the shell with a JVM, whose own warnings stay out of the program's output.
# java.lang is opened for toolchain.llvm.ProcessLogger.
exec_java() {
  exec "$java" -XX:+UseSerialGC -XX:MaxRAMPercentage=60 -XX:+UseCompressedOops -XX:-UsePerfData \
    -XX:+UseCompactObjectHeaders \
    -XX:+UnlockDiagnosticVMOptions \
    -XX:ArchiveRelocationMode=0 -Xlog:disable --enable-native-access=ALL-UNNAMED \
    -Djdk.reflect.useNativeAccessorOnly=true --add-opens java.base/java.lang=ALL-UNNAMED \
    -Duser.language="${language%%[_.@]*}" ${llvm:+"-Dobjclab.llvm=$llvm"} \
    -cp "$classpath" "$@"
}

# Where the cache is missing, or does not fit this JVM, objclab only starts more slowly.
# Trusting final fields lets the JIT treat the runtime's layouts as constants in fused code.
# The JVM would announce the directives on standard output, so its output is turned off.
start_objclab() {
  case ${1-} in
    # It runs no guest code, and ends before the optimizing compiler pays.
    layout) tuning=-XX:TieredStopAtLevel=1 ;;
    # What a running program makes Java allocate dies at once, or is a page that stays.
    *) tuning=-Xmn32m ;;
  esac
  exec_java "-XX:AOTCache=$archive" $tuning \
    -XX:+UnlockExperimentalVMOptions -XX:+TrustFinalNonStaticFields \
    "-XX:CompilerDirectivesFile=$directives" -XX:-DisplayVMOutput dev.objclab.cli.Main "$@"
}

# Makes the cache from a run of the program $1. That run collects no profiles, which would mislead
# the JIT, since both CPUs run there, watched and unwatched. A method that it has compiled is then
# left unprofiled until it proves hot, and most programs end before most of theirs do.
make_archive() {
  (exec_java -XX:AOTMode=record -XX:TieredStopAtLevel=2 "-XX:AOTConfiguration=$archive.conf" \
    dev.objclab.cli.Training "$1" "$archive.m") &&
    (exec_java -XX:AOTMode=create "-XX:AOTConfiguration=$archive.conf" "-XX:AOTCache=$archive") &&
    rm "$archive.conf"
}
