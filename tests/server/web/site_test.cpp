#include "server/web/site.hpp"

#include <gmock/gmock.h>

#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Pair;

class PageFiles : public testing::Test {
 protected:
  PageFiles() {
    folder.write("page/index.html", "<p>Pac-Man");
    folder.write("page/game.wasm", program);
    folder.write("page/build.txt", "abc123\r\n");
    folder.write("page/gateway.json", R"({"gateway":0})");
  }

  HttpResponse get(std::string_view target, std::string_view encodings = "",
                   std::string_view tags = "") const {
    return Site(folder / "page").respond({"GET", target, encodings, tags});
  }

  static std::string header(const HttpResponse& response, std::string_view name) {
    for (const auto& [key, value] : response.headers) {
      if (key == name) return value;
    }
    return "";
  }

  const std::string program = std::string(10'000, 'w');
  test::TempFolder folder;
};

TEST_F(PageFiles, GiveAChatTheServersWordsAsTextAndThePicturesWholeAddress) {
  folder.write("page/index.html",
               test::read_file(PACMAN_SOURCE_DIR "/client/web/static/index.html"));
  const HttpRequest request{.method = "GET", .target = "/pac/?a=/", .host = "a.example:81"};
  const Site site(folder / "page", {.title = "\"><b>"});
  EXPECT_THAT(*site.respond(request).body,
              testing::AllOf(HasSubstr(R"(og:title" content="&#34;&#62;&#60;b&#62;">)"),
                             HasSubstr(R"(content="http://a.example:81/pac/preview.png")")));
  EXPECT_THAT(*Site(folder / "page", {.page_url = "https://b.example/"}).respond(request).body,
              HasSubstr(R"(content="https://b.example/preview.png")"));
}

TEST_F(PageFiles, AreFoundUnderAnySubPath) {
  for (const char* target :
       {"/", "/?trace", "/index.html", "/games/pacman/", "/a/?b=/c", "/noslash", "/%23room=a.b"})
    EXPECT_EQ(*get(target).body, "<p>Pac-Man") << target;
  EXPECT_THAT(get("/games/game.wasm").headers, Contains(Pair("Content-Type", "application/wasm")));
}

TEST_F(PageFiles, AreTheOnlyOnesServed) {
  const auto secret = folder.write("secret.txt", "secret");
  for (const char* name : {"page/.hidden.txt", "page/server.key", "page/inner/deep.txt"})
    folder.write(name, "secret");
  create_symlink(secret, folder / "page/link.txt");

  for (const std::string& target : std::vector<std::string>{
           "/../secret.txt", "/%2e%2e%2fsecret.txt", "/..\\secret.txt", secret.string(), "/../",
           "/.hidden.txt", "/server.key", "/inner/deep.txt", "/link.txt", "index.html", ""}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
}

TEST_F(PageFiles, AreCompressedForThoseWhoAcceptIt) {
  const HttpResponse packed = get("/game.wasm", "br, gzip;q=0.5");
  EXPECT_THAT(packed.headers, Contains(Pair("Content-Encoding", "gzip")));
  EXPECT_LT(packed.body->size(), program.size() / 10);
  EXPECT_EQ(test::run({"zcat", folder.write("packed.gz", *packed.body)}).out, program);

  for (const char* encodings : {"", "identity", "gzip;q=0, br;q=1", "gzip; q=0.000"}) {
    EXPECT_EQ(*get("/game.wasm", encodings).body, program) << encodings;
    EXPECT_THAT(get("/game.wasm", encodings).headers, Not(Contains(Key("Content-Encoding"))));
  }
}

TEST_F(PageFiles, AreSentAgainOnlyIfTheyHaveChanged) {
  const std::string tag = header(get("/game.wasm"), "ETag");
  EXPECT_EQ(get("/game.wasm", "gzip", "\"other\", " + tag).status, 304);
  folder.write("page/game.wasm", "newer");
  EXPECT_EQ(get("/game.wasm", "gzip", tag).status, 200);
}

TEST_F(PageFiles, AreKeptForGoodOnlyUnderTheNameOfThisBuild) {
  EXPECT_THAT(header(get("/game.wasm?v=abc123"), "Cache-Control"), HasSubstr("immutable"));
  EXPECT_EQ(header(get("/game.wasm?v=older"), "Cache-Control"), "no-cache");
  EXPECT_EQ(header(get("/"), "Cache-Control"), "no-cache");
  EXPECT_EQ(header(get("/gateway.json?v=abc123"), "Cache-Control"), "no-store");
}

TEST_F(PageFiles, CanOnlyBeRead) {
  EXPECT_EQ(Site(folder / "page").respond({"PUT", "/"}).status, 405);
}

TEST_F(PageFiles, AFolderThatIsNoPageIsRefusedWithItsCause) {
  const auto error_for = [&](const char* name) {
    return test::error_of([&] { const Site site(folder / name); });
  };
  EXPECT_THAT(error_for("missing"), HasSubstr("missing: No such file"));
  EXPECT_THAT(error_for("."), HasSubstr("no index.html"));
  resize_file(folder / "page/game.wasm", Site::max_bytes + 1);
  EXPECT_THAT(error_for("page"), HasSubstr("over 64 MB"));
}

}  // namespace
}  // namespace pacman::server
