fn main() {
    // The UI is embedded, so a new file there must rebuild the shell too.
    println!("cargo::rerun-if-changed=../ui");
    tauri_build::build();
}
