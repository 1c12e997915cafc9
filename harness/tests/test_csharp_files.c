#include "harness/submission/csharp_files.h"
#include "harness/tests/support/program.h"

#define SEARCH "namespace Chess { class MCTSSearch : ISearch { Board b; Node n; } }"

enum { MOST_FILES = 12 };

static const struct {
    const char *files[MOST_FILES][2]; /* path and text */
    const char *kept, *note;
} CASES[] = {
    {{{"MCTSSearch.cs", SEARCH},
      {"BOARD.CS", "\xef\xbb\xbfnamespace Chess {\r\n public class Board {} }"},
      {"Move (1).cs", "namespace Chess { public readonly struct Move { struct Flag {} } }"},
      {"GameManager.cs", "namespace Chess.Game { class GameManager : MonoBehaviour {} }"},
      {"Search.cs", "namespace Chess { class Search { event Action onSearchComplete; } }"},
      {"Player.cs", "namespace Chess { enum Player { White, Black } }"},
      {"Evaluation.cs", "namespace Chess { class MyEvaluation {} } // class Evaluation"},
      {"Spare.cs", "class Spare {}"}},
     "MCTSSearch.cs Player.cs Evaluation.cs Spare.cs",
     "framework: BOARD.CS, Move (1).cs, GameManager.cs, Search.cs."},
    {{{"P/Assets/AI/MCTSSearch.cs", SEARCH},
      {"P/Assets/AI/Tree.cs",
       "class Node : MonoBehaviour { string s = $\"{list.Pick()}\", t = \"Menu\"; Score f; }"},
      {"P/Assets/Lists.cs", "static class Lists { static T Pick<T, U>(this List<T> l) {} }"},
      {"P/Assets/Score.cs", "namespace Chess { delegate float Score(Node node); }"},
      {"P/Assets/UI/Menu.cs", "class Menu { MCTSSearch search; }"},
      {"P/Library/PackageCache/Node.cs", "class Node {}"}},
     "P/Assets/AI/MCTSSearch.cs P/Assets/AI/Tree.cs P/Assets/Lists.cs P/Assets/Score.cs",
     "does not use them: P/Assets/UI/Menu.cs, P/Library/PackageCache/Node.cs."},
    {{{"Backup.cs", SEARCH},
      {"src/MCTSSearch.cs", SEARCH},
      {"A.cs", "partial class Node {}"},
      {"B.cs", "partial class Node {}"}},
     "src/MCTSSearch.cs A.cs B.cs",
     "the same class: Backup.cs."},
};

START_TEST(keeps_the_search_and_says_what_it_left_out) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; CASES[_i].files[i][0]; i++) {
        const char *path = CASES[_i].files[i][0];
        shell_ok("mkdir -p \"$(dirname '%s')\"", path);
        scratch_write(path, CASES[_i].files[i][1]);
        g_ptr_array_add(files, g_strdup(path));
    }
    csharp_files_choose(scratch_path("."), files, notes);
    g_ptr_array_add(files, NULL);
    g_autofree char *kept = g_strjoinv(" ", (char **)files->pdata);
    ck_assert_str_eq(kept, CASES[_i].kept);
    ck_assert_uint_eq(notes->len, 1);
    assert_contains(notes->pdata[0], CASES[_i].note);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, keeps_the_search_and_says_what_it_left_out, 0, COUNT(CASES));
}
