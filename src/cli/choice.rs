//! Options that take one of an enum's variants.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use strum::{EnumMessage, VariantArray};

/// Each variant goes by its name in YAML, and its doc comment is its help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + Serialize + Copy + Send + Sync,
{
    let name = |variant: &T| {
        serde_json::json!(variant)
            .as_str()
            .unwrap_or_default()
            .to_owned()
    };
    let choices = T::VARIANTS.iter().map(|variant| {
        PossibleValue::new(name(variant)).help(variant.get_documentation().unwrap_or_default())
    });
    PossibleValuesParser::new(choices).map(move |chosen| {
        let mut variants = T::VARIANTS.iter();
        let found = variants.find(|variant| name(variant).eq_ignore_ascii_case(&chosen));
        *found.expect("clap accepts only these names")
    })
}
