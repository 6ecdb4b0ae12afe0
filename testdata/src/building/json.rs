//! Just enough JSON to read what `cargo metadata` prints.

pub enum Json {
    Text(String),
    List(Vec<Json>),
    /// Keys and values in turn.
    Object(Vec<Json>),
    /// A number, a boolean or null.
    Other,
}

impl Json {
    pub fn parse(mut text: &str) -> Option<Json> {
        value(&mut text)
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        let Json::Object(parts) = self else { return None };
        parts.chunks_exact(2).find(|pair| pair[0].text() == Some(key)).map(|pair| &pair[1])
    }

    pub fn text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn list(&self) -> Option<&[Json]> {
        let Json::List(items) = self else { return None };
        Some(items)
    }
}

/// Cargo's output is well formed, so commas and colons count only as spacing.
fn is_spacing(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ':'
}

fn value(rest: &mut &str) -> Option<Json> {
    *rest = rest.trim_start_matches(is_spacing);
    let first;
    (first, *rest) = rest.split_at_checked(1)?;
    match first {
        "\"" => string(rest).map(Json::Text),
        "[" => values(rest, ']').map(Json::List),
        "{" => values(rest, '}').map(Json::Object),
        _ => {
            *rest = rest.trim_start_matches(|c| !is_spacing(c) && c != ']' && c != '}');
            Some(Json::Other)
        }
    }
}

fn values(rest: &mut &str, close: char) -> Option<Vec<Json>> {
    let mut items = Vec::new();
    loop {
        if let Some(after) = rest.trim_start_matches(is_spacing).strip_prefix(close) {
            *rest = after;
            return Some(items);
        }
        items.push(value(rest)?);
    }
}

fn string(rest: &mut &str) -> Option<String> {
    let (mut text, mut chars) = (String::new(), rest.chars());
    loop {
        text.push(match chars.next()? {
            '"' => break,
            '\\' => match chars.next()? {
                c @ ('"' | '\\' | '/') => c,
                // Cargo escapes nothing else but control characters, which no name or path needs.
                _ => char::REPLACEMENT_CHARACTER,
            },
            c => c,
        });
    }
    *rest = chars.as_str();
    Some(text)
}
