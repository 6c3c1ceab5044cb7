#include "tools/contest/rewrites.hpp"

#include <boost/test/unit_test.hpp>
#include <stdexcept>

namespace amazons::bundler {

BOOST_AUTO_TEST_SUITE(rewrites_for_gcc7)

BOOST_AUTO_TEST_CASE(a_default_comparison_names_every_data_member_and_nothing_else) {
  const std::string text = rewritten_for_gcc7(R"(
class Sample {
 public:
  static constexpr int kLimit = 3;
  using Pair = std::pair<int, int>;
  struct Inner {
    int hidden = 0;
  };
  // A comment; with = signs.
  explicit Sample(int first,
                  int second);
  std::vector<int> all() const {
    int local = 0;
    return {local};
  }
  bool operator<(const Sample& other) const;
  friend bool operator==(const Sample&, const Sample&) = default;

 private:
  int plain_;
  std::array<int, 2> braced_{};  // a remark (in brackets)
  std::function<void(int)> call_;
  int wrapped_ =
      Other().value;
};
)");
  BOOST_TEST(text.find("::std::tie(a.plain_, a.braced_, a.call_, a.wrapped_) == "
                       "::std::tie(b.plain_, b.braced_, b.call_, b.wrapped_)") != text.npos);
  BOOST_TEST(text.find("= default") == text.npos);
}

BOOST_AUTO_TEST_CASE(an_ordering_gives_all_four_signs) {
  const std::string text = rewritten_for_gcc7(
      "struct A {\n  int n;\n  friend constexpr auto operator<=>(A, A) = default;\n};\n");
  for (const std::string sign : {"==", "<", ">", "<=", ">="}) {
    BOOST_TEST(text.find("::std::tie(a.n) " + sign + " ::std::tie(b.n)") != text.npos);
  }
}

BOOST_AUTO_TEST_CASE(a_class_that_might_be_misread_is_refused) {
  const std::string comparison = "  friend bool operator==(A, A) = default;\n};\n";
  for (const char* start : {"struct A {\n  int x, y;\n", "struct A {\n  int x[2];\n",
                            "struct A {\n  int x = 0, y = 0;\n", "struct A : B {\n  int x;\n"}) {
    BOOST_CHECK_THROW(rewritten_for_gcc7(start + comparison), std::runtime_error);
  }
}

BOOST_AUTO_TEST_CASE(starts_with_takes_its_whole_operand) {
  BOOST_TEST(
      rewritten_for_gcc7("if (!a::f(x, y)[0].text.starts_with('#')) g(p->q->ends_with(s));") ==
      "if (!::amazons::starts_with(a::f(x, y)[0].text, '#')) "
      "g(::amazons::ends_with(*p->q, s));\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace amazons::bundler
