//! Public enums are `non_exhaustive`, so a match in another crate needs a wildcard, which hides a
//! new variant. These macros let `wildstack-replay` fail to compile instead. What they add is hidden
//! from the documentation, and is not promised.

/// Declares an enum without fields, and its `COUNT` of variants to size a table by.
macro_rules! counted {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)+ }) => {
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            #[doc(hidden)]
            pub const COUNT: usize = [$(Self::$variant),+].len();
        }
    };
}
pub(crate) use counted;

/// Declares an enum, and an exhaustive twin that borrows its fields.
macro_rules! twinned {
    (
        $(#[$meta:meta])*
        pub enum $name:ident<$param:ident = $default:ty> {
            $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })?,)+
        }

        pub enum $twin:ident {}
    ) => {
        $(#[$meta])*
        pub enum $name<$param = $default> {
            $($(#[$variant_meta])* $variant $({ $($field: $type),+ })?,)+
        }

        #[doc(hidden)]
        pub enum $twin<'a, $param> {
            $($variant $({ $($field: &'a $type),+ })?,)+
        }

        impl<'a, $param> From<&'a $name<$param>> for $twin<'a, $param> {
            #[inline]
            fn from(original: &'a $name<$param>) -> Self {
                match original {
                    $($name::$variant $({ $($field),+ })? => Self::$variant $({ $($field),+ })?,)+
                }
            }
        }
    };
}
pub(crate) use twinned;
