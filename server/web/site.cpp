#include "server/web/site.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <stdexcept>

#include "app/files/files.hpp"
#include "protocol/crypto.hpp"

namespace pacman::server {
namespace {

constexpr std::string_view front_page = "index.html";
constexpr std::string_view server_description = "gateway.json";
constexpr std::string_view plain_text = "text/plain; charset=utf-8";
constexpr std::size_t max_build_length = 64;

bool is_letter_or_digit(char each) {
  return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
         (each >= '0' && each <= '9');
}

// Nothing for a file that is not served.
std::optional<std::string_view> media_type_of(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> types[]{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".mjs", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
      {".po", plain_text},
      {".txt", plain_text}};
  const bool is_plain = std::ranges::all_of(name, [](char each) {
    return is_letter_or_digit(each) || each == '-' || each == '_' || each == '.';
  });
  if (!is_plain || name.starts_with('.')) return std::nullopt;
  for (const auto& [ending, type] : types) {
    if (name.ends_with(ending)) return type;
  }
  return std::nullopt;
}

std::string gzip(const std::string& text) {
  constexpr int gzip_framing = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzip_framing,
                   MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
  stream.next_in = protocol::bytes_of(text).data();
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

// The header is such as "br, gzip;q=0.8", where a weight of 0 is a refusal.
bool accepts_gzip(std::string_view header) {
  const std::size_t start = header.find("gzip");
  if (start == std::string_view::npos) return false;
  const std::string_view item = header.substr(start, header.find(',', start) - start);
  return item.find('=') == std::string_view::npos ||
         item.find_first_of("123456789") != std::string_view::npos;
}

std::string first_word_of(std::string_view text) {
  text = text.substr(0, max_build_length);
  return {text.begin(), std::ranges::find_if_not(text, is_letter_or_digit)};
}

}  // namespace

HttpResponse plain_response(int status, const std::string& sentence) {
  return {status,
          {{"Content-Type", std::string(plain_text)}, {"Cache-Control", "no-store"}},
          std::make_shared<std::string>(sentence + '\n')};
}

std::optional<std::string_view> name_in(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  if (!path.starts_with('/') || path.find("/.") != std::string_view::npos) return std::nullopt;
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.empty() ? front_page : name;
}

Site::Asset::Asset(std::string_view media_type, const std::string& contents)
    : type(media_type),
      tag('"' + protocol::to_hex(protocol::hash_bytes(protocol::bytes_of(contents))) + '"'),
      plain(std::make_shared<std::string>(contents)),
      gzipped(std::make_shared<std::string>(gzip(contents))) {
  if (gzipped->size() >= plain->size()) gzipped.reset();
}

Site::Site(const std::filesystem::path& folder, LinkPreview preview)
    : preview_(std::move(preview)) {
  const auto refuse = [&](const std::string& cause) {
    return std::runtime_error("cannot serve the page in " + folder.string() + ": " + cause);
  };
  std::error_code error;
  std::uintmax_t total = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    const auto type = media_type_of(name);
    if (!type || !is_regular_file(entry.symlink_status())) continue;
    total += entry.file_size();
    if (total > max_bytes)
      throw refuse("its files come to over " + std::to_string(max_bytes / 1'000'000) + " MB");
    files_.emplace(name, Asset(*type, app::read_file(entry.path(), max_bytes)));
  }
  if (error) throw refuse(error.message());
  if (!files_.contains(front_page)) throw refuse("it has no index.html; scripts/web builds one");
  Asset& page = files_.find(front_page)->second;
  page = Asset(page.type, with_preview(*page.plain, preview_));
  if (const auto build = files_.find("build.txt"); build != files_.end())
    build_ = first_word_of(*build->second.plain);
}

void Site::describe_server(const std::string& json) {
  files_.insert_or_assign(std::string(server_description), Asset("application/json", json));
}

HttpResponse Site::respond(const HttpRequest& request) const {
  if (request.method != "GET" && request.method != "HEAD") {
    HttpResponse refusal = plain_response(405, "Only GET and HEAD are answered here.");
    refusal.headers.emplace_back("Allow", "GET, HEAD");
    return refusal;
  }
  const std::optional<std::string_view> asked = name_in(request.target);
  // A link that has lost its last slash, or had its # escaped. The page mends its own address.
  const bool is_bent_link = asked && (asked->find('.') == std::string_view::npos ||
                                      asked->find("%23") != std::string_view::npos);
  const auto found = files_.find(is_bent_link ? front_page : asked.value_or(""));
  if (found == files_.end()) return plain_response(404, "There is no such file.");
  const std::string& name = found->first;
  const std::optional<Asset> tailored = name == front_page ? front_page_for(request) : std::nullopt;
  const Asset& file = tailored ? *tailored : found->second;

  // The tag is weak, because it stands for both encodings.
  HttpResponse response{200,
                        {{"Content-Type", file.type},
                         {"ETag", "W/" + file.tag},
                         {"Cache-Control", caching_of(name, request.target)},
                         {"Vary", "Accept-Encoding"}},
                        file.plain};
  if (request.if_none_match.find(file.tag) != std::string_view::npos) {
    response.status = 304;
  } else if (file.gzipped && accepts_gzip(request.accept_encoding)) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = file.gzipped;
  }
  return response;
}

// With no public address set, the picture is wherever the page was asked for.
std::optional<Site::Asset> Site::front_page_for(const HttpRequest& request) const {
  constexpr std::size_t longest_address = 300;
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const std::string url =
      "http://" + std::string(request.host) + std::string(path.substr(0, path.rfind('/') + 1));
  if (!preview_.page_url.empty() || request.host.empty() || url.size() > longest_address)
    return std::nullopt;
  const Asset& page = files_.find(front_page)->second;
  return Asset(page.type, with_preview(*page.plain, {.page_url = url}));
}

std::string Site::caching_of(std::string_view name, std::string_view target) const {
  if (name == server_description) return "no-store";
  const bool names_this_build = !build_.empty() && target.ends_with("?v=" + build_);
  return names_this_build ? "public, max-age=31536000, immutable" : "no-cache";
}

}  // namespace pacman::server
