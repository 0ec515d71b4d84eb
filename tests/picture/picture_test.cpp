#include <gtest/gtest.h>

#include "base/random.hpp"
#include "picture/chart.hpp"
#include "picture/graph.hpp"
#include "picture/page.hpp"

namespace upsolve::picture {
namespace {

TEST(Page, KeepsTextAsText) {
  const std::string markup = "</title><b a='\"'>&\x1b\xff";
  const std::string escaped = "&lt;/title&gt;&lt;b a=&#39;&quot;&#39;&gt;&amp;\\x1b\\xff";
  EXPECT_EQ(escape_html(markup), escaped);
  Canvas canvas;
  canvas.text({}, markup);
  const std::string html = page(markup, figure(canvas.finish(markup)));
  EXPECT_EQ(html.find("<b "), std::string::npos);
  EXPECT_NE(html.find(escaped + "</text>"), std::string::npos);
  EXPECT_EQ(html.find("script"), std::string::npos);
}

TEST(Scale, HasRoundTicks) {
  using Ticks = std::vector<double>;
  EXPECT_EQ((Scale{0, 12}.ticks()), (Ticks{0, 5, 10}));
  EXPECT_EQ((Scale{-1, 1}.ticks()), (Ticks{-1, 0, 1}));
  EXPECT_EQ((Scale{7, 7}.ticks()), (Ticks{7}));
  EXPECT_EQ((Scale{.low = 0.5, .high = 2000, .logarithmic = true}.ticks()),
            (Ticks{1, 10, 100, 1000}));
  EXPECT_EQ(tick_text(-0.0), "0");
  EXPECT_EQ(tick_text(2.5e9), "2.5e9");
}

TEST(NaturalLayout, PutsATreeInLevels) {
  const Graph tree = {{{"1"}, {"2"}, {"3"}, {"4"}}, {{1, 0}, {0, 2}, {3, 2}}};
  const std::vector<Point> places = natural_layout(tree);
  EXPECT_LT(places[0].y, places[1].y);
  EXPECT_EQ(places[1].y, places[2].y);
  EXPECT_LT(places[2].y, places[3].y);
  EXPECT_EQ(2 * places[0].x, places[1].x + places[2].x);
}

TEST(NaturalLayout, KeepsVerticesApartAndNearAPhonesWidth) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    Graph graph;
    graph.vertices.assign(1 + random.below(most_vertices), {"12"});
    const std::size_t size = graph.vertices.size();
    for (std::size_t edge = 0, count = random.below(most_edges); edge < count; ++edge) {
      const std::size_t from = random.below(round % 3 == 0 ? 1 + size / 15 : size);
      graph.edges.push_back({from, round % 3 == 0 ? edge % size : random.below(size)});
    }
    const std::vector<Point> places = natural_layout(graph);
    for (std::size_t vertex = 0; vertex < size; ++vertex) {
      ASSERT_LE(places[vertex].x, 1.25 * phone_width) << round;
      for (std::size_t other = 0; other < vertex; ++other) {
        ASSERT_GE((places[vertex] - places[other]).length(), 24) << round;
      }
    }
  }
}

}  // namespace
}  // namespace upsolve::picture
