//! The module of the npm package.

#[unsafe(no_mangle)]
extern "C" fn fracas_reserve(length: usize) -> *mut u8 {
    fracas_web::reserve(length)
}

#[unsafe(no_mangle)]
extern "C" fn fracas_call() -> *const u8 {
    fracas_web::answer_as_engine()
}

fn main() {}
