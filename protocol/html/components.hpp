#pragma once

#include <string_view>

// The custom elements that every page of the project draws with. Each function gives a <style> and
// a <script> that load nothing else; a page includes one of them, once, anywhere.
namespace amazons {

// Defines <amazons-replay fen="FEN" moves="d1-d7/g7 ...">, a board with controls. A script can set
// those attributes to show another game, and the property `ply` to go to a move.
std::string_view board_component();

// The same with <amazons-graph>, and the script of the page of `amazons analyze`.
std::string_view review_component();

}  // namespace amazons
