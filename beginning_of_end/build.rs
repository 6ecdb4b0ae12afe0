include!("../common_io/vendor.rs");
