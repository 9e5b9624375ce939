//! TypeScript unions of strings, made at compile time from the names that strum gives to variants.
//!
//! The core and the judge thus know nothing of JavaScript, no list of variants is written twice,
//! and the page gets the same strings as the command's JSON.

#[doc(hidden)]
pub use {const_str, strum};

/// `declare_union!(Name = First | Second)` exports the TypeScript type `Name`: the names of all
/// variants of those enums.
#[macro_export]
macro_rules! declare_union {
    ($name:ident = $($source:ty)|+) => {
        const _: () = {
            use $crate::{const_str, strum::VariantNames};

            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const DECLARATION: &str = const_str::concat!(
                "export type ",
                stringify!($name),
                " =",
                $("\n    | \"", const_str::join!(<$source as VariantNames>::VARIANTS, "\"\n    | \""), "\"",)+
                ";"
            );
        };
    };
}

/// `string_union!(Name = Source)` declares that TypeScript type, and a Rust type `Name` for fields
/// that hold one. It is made from a `Source`, and serialised as the variant's name.
#[macro_export]
macro_rules! string_union {
    ($name:ident = $source:ty) => {
        $crate::declare_union!($name = $source);

        #[derive(serde::Serialize)]
        pub struct $name(&'static str);

        impl From<$source> for $name {
            fn from(variant: $source) -> $name {
                $name(variant.into())
            }
        }
    };
}
