# shellcheck shell=bash
# A private Ollama with a small model, all under the ignored folder .local and without root.
# Source this from the repository's root, then call start_ollama and import_smollm2.

LOCAL=$PWD/.local

say() { printf '\n==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

conda_tool() {
  local tool
  for tool in micromamba mamba conda; do
    command -v "$tool" && return
  done
  return 1
}

# conda_install FOLDER PACKAGE
conda_install() {
  local tool
  tool=$(conda_tool) || die "installing $2 needs micromamba, mamba or conda on PATH"
  say "Installing $2 from conda-forge into .local/$1"
  rm -rf "${LOCAL:?}/$1"
  CONDA_PKGS_DIRS=$LOCAL/packages "$tool" create --quiet --yes --prefix "$LOCAL/$1" \
    --override-channels --channel conda-forge "$2" >&2
}

# download URL FILE. The file appears only when it is whole.
download() {
  curl --fail --location --retry 3 --progress-bar --create-dirs --output "$2.part" "$1"
  mv "$2.part" "$2"
}

fetch_ollama_archive() {
  local architecture archive=$LOCAL/ollama.tar.zst
  case "$(uname -sm)" in
    "Linux x86_64") architecture=amd64 ;;
    "Linux aarch64") architecture=arm64 ;;
    *) die "install Ollama from https://ollama.com/download, and run this again" ;;
  esac
  command -v zstd >/dev/null || die "unpacking Ollama needs zstd; install it, or Ollama itself"
  say "Fetching Ollama into .local/ollama"
  download "https://ollama.com/download/ollama-linux-$architecture.tar.zst" "$archive"
  rm -rf "$LOCAL/ollama" "$LOCAL/unpacking"
  mkdir "$LOCAL/unpacking"
  zstd --decompress --stdout "$archive" | tar -x -C "$LOCAL/unpacking"
  mv "$LOCAL/unpacking" "$LOCAL/ollama"
  rm "$archive"
}

# Sets OLLAMA to the program.
find_ollama() {
  OLLAMA=$(command -v ollama) && return
  OLLAMA=$LOCAL/ollama/bin/ollama
  if [ -x "$OLLAMA" ]; then
    return
  elif conda_tool >/dev/null; then
    conda_install ollama 'ollama=0.24.0=cpu*'
  else
    fetch_ollama_archive
  fi
}

free_port() {
  local port=$((20000 + RANDOM % 10000))
  while (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; do port=$((port + 1)); done
  echo "$port"
}

SERVERS=()
stop_servers() {
  kill "${SERVERS[@]}" 2>/dev/null || true
  wait "${SERVERS[@]}" 2>/dev/null || true
}

# serve NAME URL COMMAND...: starts a server that stops with the script, and waits until URL answers.
serve() {
  local name=$1 url=$2 log=$LOCAL/$1.log
  shift 2
  "$@" >"$log" 2>&1 &
  SERVERS+=($!)
  trap stop_servers EXIT
  for _ in $(seq 300); do
    kill -0 $! 2>/dev/null || break
    curl --silent --fail --noproxy '*' --output /dev/null "$url" && return
    sleep 0.2
  done
  tail -n 20 "$log" >&2
  die "$name did not start; its log is $log"
}

# Exports OLLAMA_HOST.
start_ollama() {
  mkdir -p "$LOCAL/home"
  find_ollama
  OLLAMA_HOST=127.0.0.1:$(free_port)
  export OLLAMA_HOST
  say "Starting a private Ollama on $OLLAMA_HOST"
  # Ollama writes a key under HOME.
  serve ollama "http://$OLLAMA_HOST/api/version" \
    env HOME="$LOCAL/home" OLLAMA_MODELS="$LOCAL/models" OLLAMA_NO_CLOUD=1 "$OLLAMA" serve
}

# import_smollm2 SIZE QUANTISATION, such as 360M q8_0. Sets MODEL to its name in Ollama.
import_smollm2() {
  local weights=$LOCAL/weights/$1 file
  MODEL=smollm2:$(echo "$1" | tr '[:upper:]' '[:lower:]')
  "$OLLAMA" show "$MODEL" >/dev/null 2>&1 && return
  say "Downloading SmolLM2-$1-Instruct from Hugging Face"
  for file in config.json generation_config.json special_tokens_map.json tokenizer.json \
    tokenizer_config.json model.safetensors; do
    [ -e "$weights/$file" ] || download \
      "${HF_ENDPOINT:-https://huggingface.co}/HuggingFaceTB/SmolLM2-$1-Instruct/resolve/main/$file" \
      "$weights/$file"
  done
  # The model's own template has no tools.
  printf 'FROM .\nPARAMETER stop <|im_end|>\nTEMPLATE """%s\n"""\n' \
    "$(cat scripts/smollm2.template)" >"$weights/Modelfile"
  say "Importing it as $MODEL"
  "$OLLAMA" create "$MODEL" --quantize "$2" --file "$weights/Modelfile" 2>"$LOCAL/import.log" ||
    die "Ollama could not import the model: $(tail -n 1 "$LOCAL/import.log")"
  rm -r "$weights"
}
