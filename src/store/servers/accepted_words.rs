//! The guesses that a server's managers have added to a language's. The words are folded.

use super::mark_in_use;
use crate::ids::Scope;
use crate::store::{Result, Store, sql};
use crate::words::Language;

impl Store {
    pub async fn is_accepted(&self, scope: Scope, language: Language, word: &str) -> Result<bool> {
        let query = "SELECT server FROM accepted_words WHERE server = $1 AND language = $2 AND word = $3";
        self.has_row(query, (scope, language, word)).await
    }

    pub async fn accepted_words(&self, scope: Scope) -> Result<Vec<(Language, String)>> {
        self.rows("SELECT language, word FROM accepted_words WHERE server = $1 ORDER BY language, word", (scope,)).await
    }

    /// Does nothing if the server already has the `most` that it may.
    pub async fn accept_word(&self, scope: Scope, language: Language, word: &str, most: usize) -> Result<()> {
        let insert = "INSERT INTO accepted_words (server, language, word) SELECT $1, $2, $3
            WHERE (SELECT COUNT(*) FROM accepted_words WHERE server = $1) < $4 ON CONFLICT DO NOTHING";
        self.write([mark_in_use(scope), sql(insert, (scope, language, word, most))]).await
    }

    pub async fn remove_accepted_word(&self, scope: Scope, language: Language, word: &str) -> Result<()> {
        let delete = "DELETE FROM accepted_words WHERE server = $1 AND language = $2 AND word = $3";
        self.write_one(delete, (scope, language, word)).await
    }
}
