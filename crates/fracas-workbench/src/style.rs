//! The colours and habits of the panels.

use egui::Color32;

pub(crate) fn style(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        let visuals = &mut style.visuals;
        visuals.panel_fill = Color32::from_rgb(24, 26, 33);
        visuals.window_fill = Color32::from_rgb(28, 31, 39);
        visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(190);
        visuals.widgets.inactive.weak_bg_fill = Color32::from_rgb(44, 48, 60);
        visuals.slider_trailing_fill = true;
        style.interaction.tooltip_delay = 0.15;
        style.interaction.show_tooltips_only_when_still = false;
        style.interaction.selectable_labels = false;
    });
}
