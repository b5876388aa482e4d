fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A new Windows has no VCRUNTIME140.dll. Tauri does the same for the window's program.
    static_vcruntime::metabuild();
}
