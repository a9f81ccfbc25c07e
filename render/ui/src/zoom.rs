use egui::Vec2;

/// How many logical pixels a point is in a window of this size.
pub fn zoom(window: Vec2, scale_percent: u16, is_shared_screen: bool) -> f32 {
    let (least, roomy) = if window.x >= window.y {
        ([760.0, 420.0], [1280.0, 800.0])
    } else {
        ([360.0, 620.0], [560.0, 900.0])
    };
    let fit = |size: [f32; 2]| (window / Vec2::from(size)).min_elem();
    let from_a_sofa = if is_shared_screen { 1.3 } else { 1.0 };
    let wanted = fit(roomy).max(1.0) * from_a_sofa * f32::from(scale_percent) / 100.0;
    // In steps, because every new size has its text drawn afresh.
    ((wanted.min(fit(least)) * 32.0).floor() / 32.0).max(0.25)
}
