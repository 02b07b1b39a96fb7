//! Puts the icon into the Windows program.

const ICON: &str = "assets/icon/blub-blub.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon(ICON)
            .set("FileDescription", "Blub Blub")
            .set("ProductName", "Blub Blub");
        // It takes a resource compiler, and the game plays as well without.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program's file will have no icon: {error}");
        }
    }
}
