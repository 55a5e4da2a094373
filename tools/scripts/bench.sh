#!/usr/bin/env bash
# bench [--quick] [--help]: run the benchmarks and print ratios beside the targets
# shellcheck source=tools/scripts/common.bash
source "$(dirname "$0")/common.bash"

usage() {
  cat <<'END'
usage: tools/dev bench [--quick] [--filter REGEX] [--contenders TEXT,...] [--out RUN.json]
       tools/dev bench --show RUN.json
       tools/dev bench --compare OLD.json NEW.json
       tools/dev bench --docs RUN.json

  --quick        fewer sizes and repetitions: a minute or two, not fifteen
  --filter       only the benchmarks whose names match, as in 'pairs/.*/100k' or 'query_rect_rect'
  --contenders   only the contenders whose names contain one of the texts, as in 'avx2,grid'
  --out          where to save the run; by default a new file in the build folder
  --show         print the tables of a saved run
  --compare      print how much faster graze is in the second run
  --docs         rewrite the tables and the chart of docs/performance.md
END
}

flags=()
report=()
out=
while (($# > 0)); do
  case $1 in
    --compare) values=2 ;;
    --filter | --contenders | --out | --show | --docs) values=1 ;;
    *) values=0 ;;
  esac
  (($# > values)) || die "$1 lacks a value; see tools/dev bench --help"
  case $1 in
    --quick) flags+=(--quick) ;;
    --filter) flags+=("--benchmark_filter=$2") ;;
    --contenders) flags+=("--contenders=$2") ;;
    --out) out=$2 ;;
    --show) report=(show "$2") ;;
    --compare) report=(compare "$2" "$3") ;;
    --docs) report=(docs "$2" "$root/docs/performance.md") ;;
    -h | --help) usage && exit ;;
    *) die "unexpected argument '$1'; see tools/dev bench --help" ;;
  esac
  shift $((values + 1))
done
if ((${#report[@]} > 0)) && [[ -n $out || ${#flags[@]} -gt 0 ]]; then
  die "--${report[0]} reads saved runs and takes no other option"
fi

install_packages "${library_packages[@]}" "${cli_packages[@]}" "${bench_packages[@]}"
configure main -DGRAZE_BUILD_CLI=ON -DGRAZE_BUILD_BENCH=ON
programs=$builds/main/bench
if ((${#report[@]} > 0)); then
  build main graze_bench_report
  exec "$programs/graze_bench_report" "${report[@]}"
fi
build main graze_bench graze_bench_report

cpu_name() {
  if [[ -r /proc/cpuinfo ]]; then
    awk -F'[ \t]*: ' '$1 == "cpu family" { family = $2 } $1 == "model" { model = $2 }
      $1 == "model name" { print $2 " (family " family " model " model ")"; exit }' /proc/cpuinfo
  else
    sysctl -n machdep.cpu.brand_string 2>/dev/null || true
  fi
}
cpu=$(cpu_name | tr ',=' '  ')

# The run goes to a file of its own first, so that a failed start cannot empty an earlier one.
mkdir -p -- "$builds/bench" "$(dirname -- "${out:-.}")"
saved=$builds/bench/$(date -u +%Y%m%d-%H%M%S).json
say "Running the benchmarks"
status=0
"$programs/graze_bench" ${flags[@]+"${flags[@]}"} "--benchmark_context=cpu=${cpu:-$(uname -m)}" \
  "--benchmark_out=$saved" | while read -r name _; do
  if [[ -t 2 && $name == */* ]]; then printf '\r\033[K%s\r' "${name%%/by:*}" >&2; fi
done || status=$?
if [[ ! -s $saved ]]; then
  rm -f "$saved"
  die "no benchmark ran"
fi
if [[ -t 2 ]]; then printf '\033[K' >&2; fi

"$programs/graze_bench_report" show "$saved" || status=$?
if [[ -n $out ]]; then
  mv -- "$saved" "$out" || die "the run is still in $saved"
  saved=$out
fi
say "Saved the run as ${saved#"$PWD"/}"
exit "$status"
