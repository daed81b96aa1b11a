//! The module that plays a pack in a page.

#[unsafe(no_mangle)]
extern "C" fn fracas_reserve(length: usize) -> *mut u8 {
    fracas_web::reserve(length)
}

#[unsafe(no_mangle)]
extern "C" fn fracas_call() -> *const u8 {
    fracas_web::answer_as_player()
}

fn main() {}
