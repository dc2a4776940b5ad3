#include "protocol/messages.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

// FlatBuffers' verifier proves only that reading is safe. These bounds hold for every field of that
// name in any message, so a new message needs no check of its own.
constexpr std::pair<std::string_view, std::size_t> longest_texts[]{
    {"name", max_name_length},
    {"maze_name", max_name_length},
    {"room", max_name_length},
    {"invitation", max_name_length},
    {"server_name", max_server_name_length}};
constexpr std::pair<std::string_view, std::size_t> largest_numbers[]{
    {"seat", max_room_seats - 1}, {"winner", max_room_seats - 1}, {"catcher", no_seat},
    {"victim", no_seat},          {"colour", colour_count - 1},   {"phrase", phrase_count - 1}};
constexpr std::pair<std::string_view, std::size_t> longest_lists[]{{"players", max_players},
                                                                   {"standings", max_room_seats},
                                                                   {"people", max_people_listed},
                                                                   {"leaders", max_leaders},
                                                                   {"catches", max_catch_counts}};

constexpr std::size_t bound_of(std::string_view field, const auto& bounds, std::size_t otherwise) {
  for (const auto& [name, bound] : bounds) {
    if (name == field) return bound;
  }
  return otherwise;
}

struct BoundsCheck {
  bool checks_text = true;

  template <std::size_t field = 0, typename Table>
  bool passes(const Table& table) const {
    using Traits = typename Table::Traits;
    if constexpr (field == Traits::fields_number) {
      return true;
    } else {
      return passes(table.template get_field<field>(), Traits::field_names[field]) &&
             passes<field + 1>(table);
    }
  }

  bool passes(const flatbuffers::String* text, std::string_view field) const {
    return text == nullptr || !checks_text ||
           is_plain_text(text->string_view(), bound_of(field, longest_texts, max_sentence_length));
  }

  template <typename Table>
  bool passes(const flatbuffers::Vector<flatbuffers::Offset<Table>>* list,
              std::string_view field) const {
    return list == nullptr ||
           (list->size() <= bound_of(field, longest_lists, SIZE_MAX) &&
            std::all_of(list->begin(), list->end(), [&](auto* each) { return passes(*each); }));
  }

  template <typename Value>
  bool passes(const std::optional<Value>& value, std::string_view field) const {
    return !value || passes(*value, field);
  }

  bool passes(int number, std::string_view field) const {
    return number >= 0 && std::cmp_less_equal(number, bound_of(field, largest_numbers, SIZE_MAX));
  }

  template <typename Other>
  bool passes(Other value, std::string_view /*field*/) const {
    if constexpr (requires { typename std::remove_pointer_t<Other>::Traits; })
      return value == nullptr || passes(*value);
    else if constexpr (requires { Other::MAX; })
      return value <= Other::MAX;
    else if constexpr (std::is_enum_v<Other>)
      return is_known(value);
    else
      return true;
  }
};

template <typename Root>
std::vector<std::uint8_t> finish(flatbuffers::FlatBufferBuilder& builder,
                                 flatbuffers::Offset<Root> root) {
  builder.Finish(root);
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

template <typename Root>
const Root* verified(Bytes bytes) {
  // A buffer can point at one table many times over, which would unpack to far more than its size.
  constexpr flatbuffers::uoffset_t max_depth = 8;
  const auto max_tables = static_cast<flatbuffers::uoffset_t>(bytes.size() / 8 + 1);
  flatbuffers::Verifier verifier(bytes.data(), bytes.size(), max_depth, max_tables);
  return verifier.VerifyBuffer<Root>(nullptr) ? flatbuffers::GetRoot<Root>(bytes.data()) : nullptr;
}

// A union numbers its members from 1, in the order of its variant.
template <typename Envelope, typename Variant>
std::vector<std::uint8_t> pack(const Variant& message) {
  flatbuffers::FlatBufferBuilder builder;
  const auto body =
      std::visit([&]<typename Kind>(
                     const Kind& held) { return Kind::TableType::Pack(builder, &held).Union(); },
                 message);
  using Member = typename Envelope::template FieldType<0>;
  return finish(builder, Envelope::Create(builder, static_cast<Member>(message.index() + 1), body));
}

template <typename Variant, std::size_t index = 0>
std::optional<Variant> unpack_body(std::size_t member, const void* body, BoundsCheck check) {
  if constexpr (index == std::variant_size_v<Variant>) {
    return std::nullopt;
  } else {
    if (member != index + 1) return unpack_body<Variant, index + 1>(member, body, check);
    std::variant_alternative_t<index, Variant> message;
    const auto& table = *static_cast<const typename decltype(message)::TableType*>(body);
    if (!check.passes(table)) return std::nullopt;
    table.UnPackTo(&message);
    return message;
  }
}

template <typename Envelope, typename Variant>
std::optional<Variant> unpack(Bytes bytes, BoundsCheck check = {}) {
  const auto* envelope = verified<Envelope>(bytes);
  if (envelope == nullptr || envelope->body() == nullptr) return std::nullopt;
  return unpack_body<Variant>(static_cast<std::size_t>(envelope->body_type()), envelope->body(),
                              check);
}

}  // namespace

std::vector<std::uint8_t> encode(const OpenMessage& message) {
  return pack<wire::OpenEnvelope::Traits>(message);
}
std::vector<std::uint8_t> encode(const Request& request) {
  return pack<wire::RequestEnvelope::Traits>(request);
}
std::vector<std::uint8_t> encode(const ServerMessage& message) {
  return pack<wire::ServerEnvelope::Traits>(message);
}

std::optional<OpenMessage> decode_open_message(Bytes bytes) {
  return unpack<wire::OpenEnvelope, OpenMessage>(bytes);
}
std::optional<Request> decode_request(Bytes bytes) {
  return unpack<wire::RequestEnvelope, Request>(bytes, {.checks_text = false});
}
std::optional<ServerMessage> decode_server_message(Bytes bytes) {
  return unpack<wire::ServerEnvelope, ServerMessage>(bytes);
}

std::vector<std::uint8_t> encode_game(const GameChoice& game, const Maze* picture) {
  const Game table{.rule_set = game.rule_set,
                   .mode = game.mode,
                   .maze_name = printable(game.maze_name, max_name_length),
                   .seed = game.seed,
                   .level = game.level,
                   .options = to_numbers(game.options),
                   .picture = picture != nullptr ? picture->text() : ""};
  flatbuffers::FlatBufferBuilder builder;
  return finish(builder, wire::Game::Pack(builder, &table));
}

std::vector<std::uint8_t> encode_game(const GamePlan& plan) {
  return encode_game(plan, is_builtin_maze(plan.maze_name) ? nullptr : plan.maze.get());
}

bool needs_new_maze(Bytes game) {
  const auto* table = game.empty() ? nullptr : verified<wire::Game>(game);
  return table != nullptr && (!flatbuffers::GetStringView(table->picture()).empty() ||
                              flatbuffers::GetStringView(table->maze_name()) == random_maze_name);
}

GamePlan decode_game(Bytes bytes) {
  if (bytes.empty()) return {};
  Game game;
  const auto* table = verified<wire::Game>(bytes);
  const bool in_bounds = table != nullptr && BoundsCheck{.checks_text = false}.passes(*table);
  if (in_bounds) table->UnPackTo(&game);
  const auto options = options_from_numbers(game.options);
  if (!in_bounds || !options || game.level < 1 || game.level > max_start_level ||
      !is_plain_text(game.maze_name, max_name_length)) {
    throw InputError(tr("this program does not know its rules or options"));
  }
  GamePlan plan{{game.rule_set, game.mode, game.maze_name, game.seed, game.level, *options}};
  if (game.picture.empty()) return plan;
  // A maze's tables are large, so a built-in one is shared.
  plan.maze = builtin_maze(game.maze_name);
  if (!plan.maze || plan.maze->text() != game.picture) plan.maze = parse_maze(game.picture);
  return plan;
}

}  // namespace pacman::protocol
